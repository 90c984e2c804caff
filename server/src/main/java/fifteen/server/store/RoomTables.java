package fifteen.server.store;

import fifteen.protocol.record.Script;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.form.Forms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Live rooms, split over tables by how often each part changes.
 *
 * <p>Steps and scripts can be many, so they are written ahead of the room's row. Each whole write
 * starts a new generation, and rows count only once the room's row has their generation and has
 * reached their revision.
 */
final class RoomTables {
  private static final Logger LOG = LoggerFactory.getLogger(RoomTables.class);

  /** A row of runs ends once it has this many steps. */
  private static final int STEPS_A_ROW = 20_000;

  private RoomTables() {}

  /** Writes the room's steps and scripts, and returns the part that replaces the stored room. */
  static Consumer<Handle> packWhole(Writer writer, long revision, SavedRoom room) {
    String code = room.code();
    long generation = ThreadLocalRandom.current().nextLong();
    ScriptTables.add(writer, code, generation, room.scripts());
    inRows(
        room.runs(),
        row ->
            writer.write(
                db ->
                    db.execute(
                        "INSERT INTO room_runs (code, generation, revision, runs) VALUES (?, ?, ?, ?)",
                        code,
                        generation,
                        revision,
                        row)));
    byte[] state = Forms.writeState(room.state());
    return db -> {
      db.execute(
          """
          INSERT INTO rooms (code, revision, elapsed_ms, generation) VALUES (?, ?, ?, ?) ON CONFLICT (code) DO UPDATE
          SET revision = excluded.revision, elapsed_ms = excluded.elapsed_ms, generation = excluded.generation""",
          code,
          revision,
          room.elapsedMs(),
          generation);
      db.execute(
          "INSERT INTO room_states VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET state = excluded.state",
          code,
          state);
      deleteUnused(db, code);
    };
  }

  /**
   * Writes the update's steps, and returns the write that makes them count. That one returns false,
   * with nothing changed, unless the stored revision is the one before.
   */
  static WriteQueue.Write packIncrement(Writer writer, RoomUpdate.Increment update) {
    String code = update.code();
    long revision = update.revision();
    inRows(
        update.runs(),
        row ->
            writer.write(
                db ->
                    db.execute(
                        """
            INSERT INTO room_runs (code, generation, revision, runs)
            SELECT code, generation, ?, ? FROM rooms WHERE code = ? AND revision = ?""",
                        revision,
                        row,
                        code,
                        revision - 1)));
    return db -> {
      boolean follows =
          db.execute(
                  "UPDATE rooms SET revision = ?, elapsed_ms = ? WHERE code = ? AND revision = ?",
                  revision,
                  update.elapsedMs(),
                  code,
                  revision - 1)
              > 0;
      if (follows && update.state() != null) {
        db.execute(
            "UPDATE room_states SET state = ? WHERE code = ?",
            Forms.writeState(update.state()),
            code);
      }
      return follows;
    };
  }

  static void delete(Handle db, String code) {
    db.execute("DELETE FROM rooms WHERE code = ?", code);
    deleteUnused(db, code);
  }

  /** Deletes a room's rows that do not count. No write of that room may be under way. */
  static void deleteUnused(Handle db, String code) {
    Database.withoutOverwriting(
        db,
        () -> {
          db.execute(
              """
        DELETE FROM room_runs AS run WHERE code = ? AND NOT EXISTS
        (SELECT 1 FROM rooms WHERE code = run.code AND generation = run.generation AND revision >= run.revision)""",
              code);
          ScriptTables.deleteUnused(db, code);
        });
  }

  /** Deletes what a killed process left of rooms that it never stored. */
  static void deleteUnfinished(Handle db) {
    db.select(
            "SELECT code FROM room_runs UNION SELECT code FROM room_scripts EXCEPT SELECT code FROM rooms")
        .mapTo(String.class)
        .list()
        .forEach(code -> deleteUnused(db, code));
  }

  /** A damaged room is left in the database, and the others still open. */
  static List<SavedRoom> loadAll(Handle db) {
    var scripts = new HashMap<String, Script>();
    var rooms = new ArrayList<SavedRoom>();
    record Row(String code, int elapsedMs) {}
    for (Row room :
        db.select("SELECT code, elapsed_ms FROM rooms")
            .map((row, context) -> new Row(row.getString(1), row.getInt(2)))
            .list()) {
      try {
        rooms.add(
            new SavedRoom(
                room.code,
                state(db, room.code),
                ScriptTables.load(db, room.code, scripts),
                runs(db, room.code),
                room.elapsedMs));
      } catch (Forms.UnreadableException e) {
        LOG.error("A stored room is damaged and was passed over");
      }
    }
    return rooms;
  }

  private static RoomState state(Handle db, String code) {
    return Forms.readState(
        db.select("SELECT state FROM room_states WHERE code = ?", code)
            .mapTo(byte[].class)
            .findOne()
            .orElse(new byte[0]));
  }

  private static List<SavedRoom.Run> runs(Handle db, String code) {
    return db.select(
            """
            SELECT runs FROM room_runs JOIN rooms USING (code, generation)
            WHERE code = ? AND room_runs.revision <= rooms.revision ORDER BY id""",
            code)
        .mapTo(byte[].class)
        .withStream(rows -> rows.flatMap(row -> Forms.readRuns(row).stream()).toList());
  }

  private static void inRows(List<SavedRoom.Run> runs, Consumer<byte[]> write) {
    int from = 0;
    int steps = 0;
    for (int to = 1; to <= runs.size(); to++) {
      steps += runs.get(to - 1).played().length();
      if (steps >= STEPS_A_ROW || to == runs.size()) {
        write.accept(Forms.writeRuns(runs.subList(from, to)));
        from = to;
        steps = 0;
      }
    }
  }
}
