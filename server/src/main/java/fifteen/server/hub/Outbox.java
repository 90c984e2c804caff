package fifteen.server.hub;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.room.Group;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a room has said, in order, held back while the disk has yet to confirm something before it.
 */
final class Outbox {
  /** The output of one command. */
  static final class Batch {
    private final List<Parcel> toMembers = new ArrayList<>();
    private final List<Parcel> toGallery = new ArrayList<>();
    private int awaitedWrites;
  }

  private static final Frames NO_FRAMES = Frames.joined(List.of());

  private final Gallery gallery;
  private final Deque<Batch> batches = new ArrayDeque<>(2);
  private @Nullable Batch open;
  private @Nullable ServerMessage lastMessage;
  private Frames lastFrame = NO_FRAMES;

  Outbox(Gallery gallery) {
    this.gallery = gallery;
  }

  void send(Group to, ServerMessage message) {
    if (to.gallery() && message instanceof ServerMessage.Chat && gallery.isBehind()) {
      return;
    }
    // The members and the gallery are told the same thing in turn, and it is encoded once.
    if (!message.equals(lastMessage)) {
      lastMessage = message;
      lastFrame = Frames.of(message);
    }
    add(new Parcel(to, lastFrame, null));
  }

  void close(Group who, CloseCode why) {
    add(new Parcel(who, NO_FRAMES, why));
  }

  /** Holds the current command's output, and all after it, until the batch is released. */
  Batch hold() {
    Batch batch = openBatch();
    batch.awaitedWrites++;
    return batch;
  }

  void release(Batch batch) {
    batch.awaitedWrites--;
  }

  /** Ends a command, and delivers all that nothing holds back. */
  void flush() {
    open = null;
    lastMessage = null;
    lastFrame = NO_FRAMES;
    while (!batches.isEmpty() && batches.getFirst().awaitedWrites == 0) {
      Batch batch = batches.removeFirst();
      Parcel.deliver(batch.toMembers);
      batch.toGallery.forEach(gallery::deliver);
    }
  }

  private void add(Parcel parcel) {
    (parcel.to.gallery() ? openBatch().toGallery : openBatch().toMembers).add(parcel);
  }

  private Batch openBatch() {
    if (open == null) {
      open = new Batch();
      batches.add(open);
    }
    return open;
  }
}
