package fifteen.server.store;

import fifteen.protocol.puzzle.Size;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The rooms of one node on PostgreSQL. A write has its effect only while {@code nodes} has the
 * node's epoch, and that row cannot be deleted before the write is committed.
 */
public final class FencedRooms implements RoomStore {
  private final Store store;
  private final RoomWrites writes;
  private final InstantSource calendar;
  private final long epoch;

  /** The last transaction that found the epoch. Only the writer's thread uses it. */
  private @Nullable Handle foundBy;

  FencedRooms(Store store, RoomWrites writes, InstantSource calendar, long epoch) {
    this.store = store;
    this.writes = writes;
    this.calendar = calendar;
    this.epoch = epoch;
  }

  @Override
  public String secret() {
    return store.secret();
  }

  @Override
  public boolean missedResults() {
    return false;
  }

  /** None: a node loads a room when it is first asked for, with {@link Store#room}. */
  @Override
  public List<SavedRoom> rooms() {
    return List.of();
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate update) {
    return writes.save(new Update(update, calendar.instant()), this::holds);
  }

  @Override
  public CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size) {
    return store.recentTimes(club, size);
  }

  @Override
  public void forgetRoom(String code) {
    var unused = delete(code);
  }

  /** Never blocks. True once the room and its lease are gone. */
  public CompletableFuture<Boolean> delete(String code) {
    Fence fence = this::holds;
    return writes.delete(
        code,
        fence.run(
            db -> {
              RoomTables.delete(db, code);
              db.execute("DELETE FROM leases WHERE code = ?", code);
            }));
  }

  @SuppressWarnings("ReferenceEquality") // A handle stands for one transaction.
  private boolean holds(Handle db) {
    if (db != foundBy
        && db.select("SELECT 1 FROM nodes WHERE epoch = ? FOR KEY SHARE", epoch)
            .mapTo(int.class)
            .findOne()
            .isPresent()) {
      foundBy = db;
    }
    return db == foundBy;
  }
}
