package fifteen.server.store;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.reason.Reason;
import fifteen.server.room.Ownership;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Where the hub keeps its rooms. The simulation has one that is slow, fails and is killed. */
public interface RoomStore {
  /** For a room that another server is taking or giving up just now. */
  static Refusal roomMoving() {
    return new Refusal(ErrorCode.UNAVAILABLE, Reason.ROOM_MOVING);
  }

  /** Drawn once for a database, so that login cookies and watch keys outlive a restart. */
  String secret();

  /**
   * Whether, at the start, the stored rooms may lack a result that was announced. Their running
   * races must then be closed, or one could get a second winner.
   */
  boolean missedResults();

  List<SavedRoom> rooms();

  /**
   * Whether another server may take a room over. Then nothing is announced until it is stored,
   * however many tries that takes.
   */
  default boolean isShared() {
    return false;
  }

  /** For a new room. False if another server has that code, or that room of a club. May block. */
  default boolean reserve(String code, Ownership ownership) {
    return true;
  }

  /** For a room that becomes a club's. False if another server has the club's room. May block. */
  default boolean assign(String code, Ownership ownership) {
    return true;
  }

  /** Never blocks. True once the update is on the disk, false if it never will be. */
  CompletableFuture<Boolean> save(RoomUpdate update);

  /** Never blocks. Each person's latest times for one board of that size in the club. */
  CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size);

  void forgetRoom(String code);
}
