package fifteen.server.store;

import fifteen.protocol.puzzle.Size;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Where the hub keeps its rooms. The simulation has one that is slow, fails and is killed. */
public interface RoomStore {
  /** Drawn once for a database, so that login cookies and watch keys outlive a restart. */
  String secret();

  /**
   * Whether, at the start, the stored rooms may lack a result that was announced. Their running
   * races must then be closed, or one could get a second winner.
   */
  boolean missedResults();

  List<SavedRoom> rooms();

  /** Never blocks. True once the update is on the disk, false if it never will be. */
  CompletableFuture<Boolean> save(RoomUpdate update);

  /** Never blocks. Each person's latest times for one board of that size in the club. */
  CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size);

  void forgetRoom(String code);
}
