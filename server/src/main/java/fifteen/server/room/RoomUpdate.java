package fifteen.server.room;

import fifteen.protocol.record.RaceRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One write to a room's stored copy. */
public sealed interface RoomUpdate {
  /** Counts the room's updates, so that a store can tell when it has missed one. */
  long revision();

  /** Whether anything that is about to be announced depends on it. */
  boolean isUrgent();

  /** Absent where it has not changed. */
  @Nullable RoomState state();

  /** Replaces whatever was stored, and keeps the records of races that have just ended. */
  record Whole(
      long revision,
      SavedRoom room,
      List<RaceRecord> ended,
      List<Attribution> attributions,
      boolean isUrgent)
      implements RoomUpdate {
    @Override
    public RoomState state() {
      return room.state();
    }

    /** For races that belong to nobody. */
    public Whole(long revision, SavedRoom room, List<RaceRecord> ended, boolean isUrgent) {
      this(revision, room, ended, List.of(), isUrgent);
    }
  }

  /** Adds to the revision before it. */
  record Increment(
      long revision,
      String code,
      @Nullable RoomState state,
      List<SavedRoom.Run> runs,
      int elapsedMs)
      implements RoomUpdate {
    @Override
    public boolean isUrgent() {
      return state != null;
    }
  }
}
