package fifteen.server.hub.delivery;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.reason.Reason;
import fifteen.server.room.Group;
import fifteen.server.room.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a room has said, in order. It waits while the disk has yet to confirm an earlier write. */
public final class Outbox {
  /** The output of one command. */
  public static final class Batch {
    private final List<Delivery> toMembers = new ArrayList<>();
    private final List<Delivery> toWatchers = new ArrayList<>();
    private int bytes;
    private int awaitedWrites;

    public void release() {
      awaitedWrites--;
    }
  }

  private static final int MAX_WAIT_MS = 20_000;
  private static final int MAX_BYTES = 16 << 20;
  private static final int BYTES_PER_DELIVERY = 200;
  private static final Frames SLOW_DISK = Frames.of(new ServerMessage.Notice(Reason.SLOW_DISK));

  private final WatcherQueue watchers;
  private final Deque<Batch> batches = new ArrayDeque<>(2);
  private @Nullable Batch open;
  private @Nullable Frames lastFrames;
  private long heldBytes;

  /** When output last moved, or there was none to move. */
  private long movedAt;

  private boolean waiting;

  public Outbox(Executor watcherWriters) {
    this.watchers = new WatcherQueue(watcherWriters);
  }

  /** Returns the message's size in bytes. */
  public int send(Group to, ServerMessage message) {
    if (to.watchers() && message instanceof ServerMessage.Chat && watchers.isBehind()) {
      return 0;
    }
    // Members and watchers are told the same thing in turn, and it is encoded once.
    if (lastFrames == null || !message.equals(lastFrames.messages().get(0))) {
      lastFrames = Frames.of(message);
    }
    add(new Delivery.Send(to, lastFrames));
    return lastFrames.bytes().length;
  }

  public void close(Group who, CloseCode why) {
    add(new Delivery.Close(who, why));
  }

  /** Holds the current command's output, and all after it, until the batch is released. */
  public Batch hold() {
    Batch batch = openBatch();
    batch.awaitedWrites++;
    return batch;
  }

  public long heldBytes() {
    return heldBytes;
  }

  /** Ends a command, and delivers all that nothing holds back. */
  public void flush(long now) {
    open = null;
    lastFrames = null;
    while (!batches.isEmpty() && batches.getFirst().awaitedWrites == 0) {
      Batch batch = batches.removeFirst();
      heldBytes -= batch.bytes;
      waiting = false;
      Delivery.makeAll(batch.toMembers);
      batch.toWatchers.forEach(watchers::add);
    }
    movedAt = waiting ? movedAt : now;
    waiting = !batches.isEmpty();
    if (heldBytes > MAX_BYTES) {
      drop(now);
    }
  }

  public void dropIfStuck(long now) {
    if (waiting && now - movedAt >= MAX_WAIT_MS) {
      drop(now);
    }
  }

  /**
   * What waits cannot be sent, or a restart could contradict it. A stream cannot have a gap either,
   * so those who were owed it are closed, and learn how things stand when they come back.
   */
  private void drop(long now) {
    var told = new HashSet<Link>();
    var seen = Collections.newSetFromMap(new IdentityHashMap<Group, Boolean>());
    for (Batch batch : batches) {
      Stream.concat(batch.toMembers.stream(), batch.toWatchers.stream())
          .filter(delivery -> seen.add(delivery.to()))
          .flatMap(delivery -> delivery.to().links().stream())
          .filter(told::add)
          .map(Recipient.class::cast)
          .forEach(Outbox::turnAway);
      batch.toMembers.clear();
      batch.toWatchers.clear();
      batch.bytes = 0;
    }
    batches.removeIf(batch -> batch.awaitedWrites == 0);
    heldBytes = 0;
    movedAt = now;
  }

  private static void turnAway(Recipient recipient) {
    recipient.send(SLOW_DISK);
    recipient.close(CloseCode.TRY_LATER);
  }

  private void add(Delivery delivery) {
    Batch batch = openBatch();
    (delivery.to().watchers() ? batch.toWatchers : batch.toMembers).add(delivery);
    batch.bytes += delivery.bytes() + BYTES_PER_DELIVERY;
    heldBytes += delivery.bytes() + BYTES_PER_DELIVERY;
  }

  private Batch openBatch() {
    if (open == null) {
      open = new Batch();
      batches.add(open);
    }
    return open;
  }
}
