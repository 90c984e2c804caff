package fifteen.server.cluster;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.Faults;
import fifteen.server.hub.Threads;
import fifteen.server.store.Leases;
import fifteen.server.store.StoreException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Renews this node's lease. When it is lost, the node drops every room and joins again. */
final class Membership {
  private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
  private static final int ROUND_MS = 500;

  /** A shorter absence of the database only delays announcements. */
  private static final long PATIENCE_NANOS = Duration.ofSeconds(3).toNanos();

  private final LeasedStore store;
  private final Leases leases;
  private final Consumer<Reason> dropRooms;
  private final Runnable chores;
  private final ScheduledExecutorService timer =
      Executors.newScheduledThreadPool(2, Threads.named("lease"));
  private long epoch;
  private long renewedAt;

  /** {@code chores} are done in each round in which the node has its lease. */
  Membership(LeasedStore store, Leases leases, Consumer<Reason> dropRooms, Runnable chores) {
    this.store = store;
    this.leases = leases;
    this.dropRooms = dropRooms;
    this.chores = chores;
  }

  synchronized void start(URI url) {
    join(url);
    every(() -> renew(url));
    every(chores);
  }

  synchronized void stop() {
    timer.shutdown();
    store.stopTakingRooms();
    dropRooms.accept(Reason.ROOM_MOVING);
    store.flush();
    store.end();
    try {
      leases.leave(epoch);
    } catch (StoreException e) {
      LOG.warn("This node's rooms are free once its lease lapses. {}", e.getMessage());
    }
  }

  private synchronized void renew(URI url) {
    if (timer.isShutdown()) {
      return;
    }
    if (store.term() == null) {
      join(url);
      return;
    }
    try {
      if (leases.renew(epoch)) {
        renewedAt = System.nanoTime();
      } else {
        LOG.warn("This node was too long silent, and others have taken its rooms.");
        lose(Reason.ROOM_MOVING);
      }
    } catch (StoreException e) {
      if (System.nanoTime() - renewedAt > PATIENCE_NANOS) {
        LOG.warn("Rooms wait until the database is back. {}", e.getMessage());
        lose(Reason.DATABASE_AWAY);
      }
    }
  }

  private void join(URI url) {
    leases.leave(epoch);
    epoch = leases.join(url);
    renewedAt = System.nanoTime();
    store.begin(epoch);
    LOG.info("Joined as node {}, which other nodes reach at {}", epoch, url);
  }

  private void lose(Reason why) {
    store.end();
    dropRooms.accept(why);
  }

  private void every(Runnable task) {
    Runnable unlessAway =
        () -> {
          try {
            task.run();
          } catch (Refusal | StoreException away) {
            LOG.debug("Left for the next round: {}", away.getMessage());
          }
        };
    var unused =
        timer.scheduleWithFixedDelay(
            () -> Faults.logged(unlessAway), ROUND_MS, ROUND_MS, MILLISECONDS);
  }
}
