package fifteen.server.store;

import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.form.Forms;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Live rooms, split over tables by how often each part changes. */
final class RoomTables {
  private static final Logger LOG = LoggerFactory.getLogger(RoomTables.class);

  private RoomTables() {}

  static void replace(Handle db, long revision, SavedRoom room) {
    String code = room.code();
    delete(db, code);
    db.execute("INSERT INTO rooms VALUES (?, ?, ?)", code, revision, room.elapsedMs());
    db.execute("INSERT INTO room_states VALUES (?, ?)", code, Forms.writeState(room.state()));
    if (!room.scripts().isEmpty()) {
      db.execute(
          "INSERT INTO room_scripts VALUES (?, ?)", code, Forms.writeScripts(room.scripts()));
    }
    addRuns(db, code, room.runs());
  }

  /** Changes nothing and returns false unless the stored revision is the one before. */
  static boolean extend(Handle db, RoomUpdate.Increment update) {
    if (db.execute(
            "UPDATE rooms SET revision = revision + 1, elapsed_ms = ? WHERE code = ? AND revision = ?",
            update.elapsedMs(),
            update.code(),
            update.revision() - 1)
        == 0) {
      return false;
    }
    if (update.state() != null) {
      db.execute(
          "UPDATE room_states SET state = ? WHERE code = ?",
          Forms.writeState(update.state()),
          update.code());
    }
    addRuns(db, update.code(), update.runs());
    return true;
  }

  static boolean delete(Handle db, String code) {
    return db.execute("DELETE FROM rooms WHERE code = ?", code) > 0;
  }

  /** A damaged room is left in the database, and the others still open. */
  static List<SavedRoom> loadAll(Handle db) {
    return db
        .select("SELECT code, elapsed_ms, state FROM rooms JOIN room_states USING (code)")
        .map((row, context) -> load(db, row.getString(1), row.getInt(2), row.getBytes(3)))
        .list()
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<SavedRoom> load(Handle db, String code, int elapsedMs, byte[] state) {
    try {
      return Optional.of(
          new SavedRoom(
              code,
              Forms.readState(state),
              db.select("SELECT scripts FROM room_scripts WHERE code = ?", code)
                  .map((row, context) -> Forms.readScripts(row.getBytes(1)))
                  .findOne()
                  .orElse(Map.of()),
              db
                  .select("SELECT runs FROM room_runs WHERE code = ? ORDER BY rowid", code)
                  .map((row, context) -> Forms.readRuns(row.getBytes(1)))
                  .list()
                  .stream()
                  .flatMap(List::stream)
                  .toList(),
              elapsedMs));
    } catch (Forms.UnreadableException e) {
      LOG.error("A stored room is damaged and was passed over");
      return Optional.empty();
    }
  }

  private static void addRuns(Handle db, String code, List<SavedRoom.Run> runs) {
    if (!runs.isEmpty()) {
      db.execute("INSERT INTO room_runs VALUES (?, ?)", code, Forms.writeRuns(runs));
    }
  }
}
