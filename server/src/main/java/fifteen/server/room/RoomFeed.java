package fifteen.server.room;

import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * Sends {@code room} when the room has changed, and its count of watchers once a second at most.
 */
final class RoomFeed {
  private static final int COUNT_EVERY_MS = 1000;

  private final Audience audience;
  private final Snapshots snapshots;
  private @Nullable RoomView told;
  private int toldCount;
  private boolean countIsOwed;
  private long nextCountAt = Long.MIN_VALUE;

  RoomFeed(Audience audience, Snapshots snapshots) {
    this.audience = audience;
    this.snapshots = snapshots;
  }

  /** The room for a welcome. It has the true count, so the next count is sent even if unchanged. */
  RoomView forWelcome() {
    countIsOwed |= toldCount != audience.watcherCount();
    return snapshots.view(audience.watcherCount());
  }

  void update(long now) {
    boolean countIsDue = now >= nextTick();
    if (countIsDue) {
      toldCount = audience.watcherCount();
      countIsOwed = false;
      nextCountAt = now + COUNT_EVERY_MS;
    }
    RoomView view = snapshots.view(toldCount);
    if (countIsDue || !view.equals(told)) {
      told = view;
      audience.tellAll(new ServerMessage.RoomChanged(view));
    }
  }

  long nextTick() {
    return toldCount == audience.watcherCount() && !countIsOwed ? Long.MAX_VALUE : nextCountAt;
  }
}
