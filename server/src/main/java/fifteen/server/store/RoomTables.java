package fifteen.server.store;

import fifteen.protocol.record.Script;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.form.Forms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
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
    List<Sql> last =
        addRuns(
            writer,
            room.runs(),
            row ->
                Sql.of(
                    "INSERT INTO room_runs (code, generation, revision, runs) VALUES (?, ?, ?, ?)",
                    code,
                    generation,
                    revision,
                    row));
    last.add(
        Sql.of(
            """
            INSERT INTO rooms (code, revision, elapsed_ms, generation) VALUES (?, ?, ?, ?) ON CONFLICT (code) DO UPDATE
            SET revision = excluded.revision, elapsed_ms = excluded.elapsed_ms, generation = excluded.generation""",
            code,
            revision,
            room.elapsedMs(),
            generation));
    last.add(
        Sql.of(
            "INSERT INTO room_states VALUES (?, ?) ON CONFLICT (code) DO UPDATE SET state = excluded.state",
            code,
            Forms.writeState(room.state())));
    return db -> {
      Dialect.of(db).executeAll(db, last);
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
    List<Sql> last =
        addRuns(
            writer,
            update.runs(),
            row ->
                Sql.of(
                    """
                    INSERT INTO room_runs (code, generation, revision, runs)
                    SELECT code, generation, ?, ? FROM rooms WHERE code = ? AND revision = ?""",
                    revision,
                    row,
                    code,
                    revision - 1));
    if (update.state() != null) {
      last.add(
          Sql.of(
              "UPDATE room_states SET state = ? WHERE code = (SELECT code FROM rooms WHERE code = ? AND revision = ?)",
              Forms.writeState(update.state()),
              code,
              revision - 1));
    }
    last.add(
        Sql.of(
            "UPDATE rooms SET revision = ?, elapsed_ms = ? WHERE code = ? AND revision = ?",
            revision,
            update.elapsedMs(),
            code,
            revision - 1));
    return db -> Dialect.of(db).executeAll(db, last) > 0;
  }

  static void delete(Handle db, String code) {
    db.execute("DELETE FROM rooms WHERE code = ?", code);
    deleteUnused(db, code);
  }

  /** Deletes a room's rows that do not count. No write of that room may be under way. */
  static void deleteUnused(Handle db, String code) {
    Dialect.of(db)
        .withoutOverwriting(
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
    Dialect dialect = Dialect.of(db);
    dialect.withoutOverwriting(
        db,
        () -> {
          for (String table : List.of("room_runs", "room_scripts")) {
            db.execute(
                "DELETE FROM %s AS part WHERE %s AND NOT EXISTS (SELECT 1 FROM rooms WHERE code = part.code)"
                    .formatted(table, dialect.abandoned()));
          }
          ScriptTables.deleteUnclaimed(db);
        });
  }

  /** A damaged room is left in the database, and the others still open. */
  static List<SavedRoom> loadAll(Handle db) {
    var scripts = new HashMap<String, Script>();
    return db.select("SELECT code FROM rooms").mapTo(String.class).list().stream()
        .flatMap(code -> load(db, code, scripts).stream())
        .toList();
  }

  static Optional<SavedRoom> load(Handle db, String code) {
    return load(db, code, new HashMap<>());
  }

  private static Optional<SavedRoom> load(Handle db, String code, Map<String, Script> scripts) {
    try {
      return db.select("SELECT elapsed_ms FROM rooms WHERE code = ?", code)
          .mapTo(int.class)
          .findOne()
          .map(
              elapsedMs ->
                  new SavedRoom(
                      code,
                      state(db, code),
                      ScriptTables.load(db, code, scripts),
                      runs(db, code),
                      elapsedMs));
    } catch (Forms.UnreadableException e) {
      LOG.error("A stored room is damaged and was passed over");
      return Optional.empty();
    }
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

  /**
   * Writes each full row, and returns the statement for what is left, to go with the room's row.
   */
  private static List<Sql> addRuns(
      Writer writer, List<SavedRoom.Run> runs, Function<byte[], Sql> insert) {
    int from = 0;
    int steps = 0;
    for (int to = 1; to <= runs.size(); to++) {
      steps += runs.get(to - 1).played().length();
      if (steps >= STEPS_A_ROW) {
        writer.write(insert.apply(Forms.writeRuns(runs.subList(from, to)))::execute);
        from = to;
        steps = 0;
      }
    }
    var rest = new ArrayList<Sql>();
    if (from < runs.size()) {
      rest.add(insert.apply(Forms.writeRuns(runs.subList(from, runs.size()))));
    }
    return rest;
  }
}
