package fifteen.server.store;

import fifteen.server.store.form.Forms;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * The way to each format from the one before. A released migration is never edited: add another,
 * and a fixture. Each has SQL of its own, since the tables' classes know only the newest format. It
 * is written for SQLite, and {@link Dialect#migration} translates it.
 */
final class Migrations {
  static final List<Consumer<Handle>> ALL = List.of(Migrations::toFormat1, Migrations::toFormat2);

  private Migrations() {}

  private static void toFormat1(Handle db) {
    executeAll(
        db,
        """
        CREATE TABLE server (secret TEXT NOT NULL) STRICT;
        CREATE TABLE races (id TEXT PRIMARY KEY, ended_at INTEGER NOT NULL, record BLOB NOT NULL) STRICT;
        CREATE INDEX races_by_age ON races (ended_at);
        CREATE TABLE rooms (code TEXT PRIMARY KEY, revision INTEGER NOT NULL, elapsed_ms INTEGER NOT NULL) STRICT;
        CREATE TABLE room_states (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, state BLOB NOT NULL) STRICT;
        CREATE TABLE room_scripts (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, scripts BLOB NOT NULL) STRICT;
        CREATE TABLE room_runs (code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, runs BLOB NOT NULL) STRICT;
        CREATE INDEX room_runs_by_room ON room_runs (code)""");
  }

  /**
   * Large records in pieces, each script once, and steps that can be written ahead of their room.
   */
  private static void toFormat2(Handle db) {
    executeAll(
        db,
        """
        ALTER TABLE races ADD pieces INTEGER NOT NULL DEFAULT 1;
        ALTER TABLE races ADD piece_offset INTEGER NOT NULL DEFAULT 0;
        CREATE TABLE race_pieces (race TEXT, number INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (race, number)) STRICT;
        ALTER TABLE rooms ADD generation INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE room_runs RENAME TO old_runs;
        CREATE TABLE room_runs (id INTEGER PRIMARY KEY, code TEXT NOT NULL, generation INTEGER NOT NULL, revision INTEGER NOT NULL, runs BLOB NOT NULL) STRICT;
        INSERT INTO room_runs SELECT old_runs.rowid, code, 0, revision, runs FROM old_runs JOIN rooms USING (code);
        DROP TABLE old_runs;
        CREATE INDEX room_runs_by_room ON room_runs (code);
        ALTER TABLE room_scripts RENAME TO old_scripts;
        CREATE TABLE scripts (digest TEXT PRIMARY KEY, script BLOB NOT NULL) STRICT;
        CREATE TABLE room_scripts (code TEXT, generation INTEGER, member TEXT, digest TEXT NOT NULL, PRIMARY KEY (code, generation, member)) STRICT;
        CREATE INDEX room_scripts_by_digest ON room_scripts (digest)""");
    db.select("SELECT code FROM old_scripts")
        .mapTo(String.class)
        .list()
        .forEach(code -> shareScripts(db, code));
    db.execute("DROP TABLE old_scripts");
    db.select("SELECT id FROM races WHERE length(record) > ?", RaceTables.PIECE_BYTES)
        .mapTo(String.class)
        .list()
        .forEach(id -> cutIntoPieces(db, id));
    addPeople(db);
    executeAll(db, ClubSchema.FORMAT_2);
  }

  /** A person's races outlast them, until their name is out of each record. */
  private static void addPeople(Handle db) {
    executeAll(
        db,
        """
        CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL, key_digest TEXT NOT NULL UNIQUE,
          created_at INTEGER NOT NULL, seen_at INTEGER NOT NULL) STRICT;
        CREATE INDEX people_by_visit ON people (seen_at);
        CREATE TABLE forgotten (person TEXT PRIMARY KEY) STRICT;
        CREATE TABLE person_races (id INTEGER PRIMARY KEY, person TEXT NOT NULL,
          race TEXT NOT NULL REFERENCES races ON DELETE CASCADE, racer TEXT NOT NULL,
          ghost INTEGER NOT NULL, ghost_key TEXT NOT NULL, started_at TEXT NOT NULL, size TEXT NOT NULL,
          format TEXT NOT NULL, racers INTEGER NOT NULL, status TEXT NOT NULL, place INTEGER, time_ms INTEGER,
          fair_ms INTEGER, moves INTEGER NOT NULL, club TEXT, UNIQUE (race, racer)) STRICT;
        CREATE INDEX person_races_by_person ON person_races (person, id);
        CREATE INDEX person_races_by_ghost_key ON person_races (ghost_key);
        CREATE INDEX person_races_by_time ON person_races (person, size, fair_ms) WHERE fair_ms IS NOT NULL""");
  }

  private static void shareScripts(Handle db, String code) {
    byte[] old =
        db.select("SELECT scripts FROM old_scripts WHERE code = ?", code).mapTo(byte[].class).one();
    var byMember = new HashMap<String, byte[]>();
    try {
      Forms.readScripts(old)
          .forEach((member, script) -> byMember.put(member, Forms.writeScript(script)));
    } catch (Forms.UnreadableException e) {
      // The room stays damaged, and is passed over as before.
      byMember.put("", old);
    }
    byMember.forEach(
        (member, script) -> {
          String digest = ScriptTables.digest(script);
          db.execute("INSERT INTO scripts VALUES (?, ?) ON CONFLICT DO NOTHING", digest, script);
          db.execute("INSERT INTO room_scripts VALUES (?, 0, ?, ?)", code, member, digest);
        });
  }

  private static void cutIntoPieces(Handle db, String id) {
    byte[] whole = db.select("SELECT record FROM races WHERE id = ?", id).mapTo(byte[].class).one();
    int size = RaceTables.PIECE_BYTES;
    int pieces = (whole.length + size - 1) / size;
    db.execute(
        "UPDATE races SET record = ?, pieces = ? WHERE id = ?",
        Arrays.copyOf(whole, size),
        pieces,
        id);
    for (int number = 1; number < pieces; number++) {
      byte[] piece =
          Arrays.copyOfRange(whole, number * size, Math.min(whole.length, (number + 1) * size));
      db.execute("INSERT INTO race_pieces VALUES (?, ?, ?)", id, number, piece);
    }
  }

  private static void executeAll(Handle db, String statements) {
    Stream.of(statements.split(";")).map(Dialect.of(db)::migration).forEach(db::execute);
  }
}
