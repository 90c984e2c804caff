package fifteen.server.hub.rooms;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.delivery.Outbox;
import fifteen.server.hub.delivery.Recipient;
import fifteen.server.hub.limits.RoomLoad;
import fifteen.server.hub.limits.Work;
import fifteen.server.race.RaceEvent;
import fifteen.server.room.Effects;
import fifteen.server.room.Group;
import fifteen.server.room.Lineup;
import fifteen.server.room.Room;
import fifteen.server.room.RoomUpdate;
import fifteen.server.store.RoomStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries out what a room asks for, and counts its cost. What must last is stored, then announced.
 */
final class RoomEffects implements Effects {
  /** A command's output, which waits for a write. */
  private record Held(Outbox.Batch batch, CompletableFuture<Boolean> released) {
    void release() {
      batch.release();
      released.complete(true);
    }
  }

  private record Write(RoomUpdate update, List<Held> held) {}

  private final RoomRunner runner;
  private final Outbox outbox;
  private final RoomStore store;
  private final BiConsumer<Boolean, Runnable> dealers;
  private final RoomLoad load;
  private final Metrics metrics;
  private final AtomicInteger unsettled = new AtomicInteger();

  /** Output whose write failed. It goes out with that of the next urgent write. */
  private final List<Held> awaitingRewrite = new ArrayList<>();

  /** The second try that is under way. It stands in for every write before it. */
  private @Nullable Write rewrite;

  private boolean nextIsRewrite;

  private volatile CompletableFuture<?> lastUrgentWrite = CompletableFuture.completedFuture(null);

  /** {@code dealers} is told whether a deal has bots. */
  RoomEffects(
      RoomRunner runner,
      Outbox outbox,
      RoomStore store,
      BiConsumer<Boolean, Runnable> dealers,
      RoomLoad load,
      Metrics metrics) {
    this.runner = runner;
    this.outbox = outbox;
    this.store = store;
    this.dealers = dealers;
    this.load = load;
    this.metrics = metrics;
  }

  CompletableFuture<?> lastUrgentWrite() {
    return lastUrgentWrite;
  }

  /** Whether every write so far has been answered, and none is being tried again. */
  boolean isSettled() {
    return unsettled.get() == 0;
  }

  @Override
  public void send(Group to, ServerMessage message) {
    metrics.sent(message);
    load.worked(Work.sending(outbox.send(to, message), to.links().size()));
  }

  @Override
  public void close(Group who, CloseCode why) {
    outbox.close(who, why);
  }

  @Override
  public void measure(Group who) {
    who.links().forEach(link -> ((Recipient) link).measureRoundTrip());
  }

  @Override
  public void recall(String club, Size size) {
    load.worked(Work.LOOK_UP);
    var unused =
        store
            .recentTimes(club, size)
            .exceptionally(failure -> Map.of())
            .thenAccept(times -> runner.run((room, now) -> room.recalled(size, times, now)));
  }

  @Override
  public void count(RaceEvent event) {
    metrics.count(event);
    load.worked(event instanceof RaceEvent.Moved ? Work.FRAME : 0);
  }

  @Override
  public void recorded(RaceRecord record) {
    load.recorded(record);
  }

  @Override
  public void store(RoomUpdate update) {
    load.worked(Work.storing(update));
    unsettled.incrementAndGet();
    CompletableFuture<Boolean> kept = store.save(update);
    var held = new ArrayList<Held>();
    if (update.isUrgent()) {
      var released = new CompletableFuture<Boolean>();
      lastUrgentWrite = released;
      held.add(new Held(outbox.hold(), released));
      held.addAll(awaitingRewrite);
      awaitingRewrite.clear();
      rewrite = nextIsRewrite ? new Write(update, held) : rewrite;
      nextIsRewrite = false;
    }
    var unused =
        kept.thenAccept(
            isKept -> {
              if (isKept && held.isEmpty() && update instanceof RoomUpdate.Increment) {
                unsettled.decrementAndGet();
              } else {
                runner.run((room, now) -> settle(room, update, isKept, held, now));
              }
            });
  }

  @Override
  public void deal(Lineup.Order order) {
    load.worked(order.steps() / 4);
    dealers.accept(
        order.hasBots(),
        () -> {
          Lineup lineup = order.work().get();
          runner.run((room, now) -> room.dealt(lineup, now));
        });
  }

  /**
   * An increment also fails for a write missed before it. So the whole room is tried before
   * anything is announced that the disk does not have.
   */
  private void settle(Room room, RoomUpdate update, boolean kept, List<Held> held, long now) {
    unsettled.decrementAndGet();
    if (rewrite != null && update.revision() == rewrite.update.revision()) {
      rewrite = null;
    }
    // Or each failure would start tries of its own, which pile up for as long as writes fail.
    if (!kept && rewrite != null && update.revision() < rewrite.update.revision()) {
      rewrite.held.addAll(held);
      return;
    }
    boolean urgentIncrement = update.isUrgent() && update instanceof RoomUpdate.Increment;
    if (!kept && (urgentIncrement || store.isShared())) {
      awaitingRewrite.addAll(held);
      nextIsRewrite = store.isShared();
      room.storeAgain(now);
      return;
    }
    if (update.isUrgent()) {
      held.forEach(Held::release);
      room.released(update, now);
    }
    if (!kept) {
      room.storeFailed(update, now);
    } else if (update instanceof RoomUpdate.Whole whole) {
      room.storedWhole(whole);
    }
  }
}
