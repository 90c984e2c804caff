package fifteen.server.hub.delivery;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.room.Group;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What a room has said, in order. It waits while the disk has yet to confirm an earlier write. */
public final class Outbox {
  /** The output of one command. */
  public static final class Batch {
    private final List<Delivery> toMembers = new ArrayList<>();
    private final List<Delivery> toWatchers = new ArrayList<>();
    private int awaitedWrites;

    public void release() {
      awaitedWrites--;
    }
  }

  private final WatcherQueue watchers;
  private final Deque<Batch> batches = new ArrayDeque<>(2);
  private @Nullable Batch open;
  private @Nullable Frames lastFrames;

  public Outbox(Executor watcherWriters) {
    this.watchers = new WatcherQueue(watcherWriters);
  }

  public void send(Group to, ServerMessage message) {
    if (to.watchers() && message instanceof ServerMessage.Chat && watchers.isBehind()) {
      return;
    }
    // Members and watchers are told the same thing in turn, and it is encoded once.
    if (lastFrames == null || !message.equals(lastFrames.messages().get(0))) {
      lastFrames = Frames.of(message);
    }
    add(new Delivery.Send(to, lastFrames));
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

  /** Ends a command, and delivers all that nothing holds back. */
  public void flush() {
    open = null;
    lastFrames = null;
    while (!batches.isEmpty() && batches.getFirst().awaitedWrites == 0) {
      Batch batch = batches.removeFirst();
      Delivery.makeAll(batch.toMembers);
      batch.toWatchers.forEach(watchers::add);
    }
  }

  private void add(Delivery delivery) {
    (delivery.to().watchers() ? openBatch().toWatchers : openBatch().toMembers).add(delivery);
  }

  private Batch openBatch() {
    if (open == null) {
      open = new Batch();
      batches.add(open);
    }
    return open;
  }
}
