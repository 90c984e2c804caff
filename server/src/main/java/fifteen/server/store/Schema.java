package fifteen.server.store;

import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * The database's formats and migrations. Every release reads the format from {@code user_version}.
 */
final class Schema {
  /** One migration for each format. A released one is never edited: add another, and a fixture. */
  private static final List<String> MIGRATIONS =
      List.of(
          """
          CREATE TABLE server (secret TEXT NOT NULL) STRICT;
          CREATE TABLE races (id TEXT PRIMARY KEY, ended_at INTEGER NOT NULL, record BLOB NOT NULL) STRICT;
          CREATE INDEX races_by_age ON races (ended_at);
          CREATE TABLE rooms (code TEXT PRIMARY KEY, revision INTEGER NOT NULL, elapsed_ms INTEGER NOT NULL) STRICT;
          CREATE TABLE room_states (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, state BLOB NOT NULL) STRICT;
          CREATE TABLE room_scripts (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, scripts BLOB NOT NULL) STRICT;
          CREATE TABLE room_runs (code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, runs BLOB NOT NULL) STRICT;
          CREATE INDEX room_runs_by_room ON room_runs (code);
          """);

  static final int VERSION = MIGRATIONS.size();

  private Schema() {}

  /** The database's format, 0 for an empty one. Refuses one that this release does not know. */
  static int versionOf(Handle db) {
    int version = db.select("PRAGMA user_version").mapTo(int.class).one();
    if (version > VERSION) {
      throw new StoreException(
          "The database is from a newer release (format "
              + version
              + "; this one knows "
              + VERSION
              + "). It was left untouched. Upgrade again, or restore a backup.");
    }
    return version;
  }

  /** Other programs number their databases too. */
  static boolean isOurs(Handle db) {
    String tables = "SELECT count(*) FROM sqlite_schema WHERE name IN ('server', 'races', 'rooms')";
    return versionOf(db) > 0 && db.select(tables).mapTo(int.class).one() == 3;
  }

  /** Each migration and its version number are committed together, or not at all. */
  static void migrate(Handle db) {
    for (int version = versionOf(db); version < VERSION; version++) {
      db.execute("BEGIN IMMEDIATE");
      Stream.of(MIGRATIONS.get(version).strip().split(";")).forEach(db::execute);
      db.execute("PRAGMA user_version = " + (version + 1));
      db.execute("COMMIT");
    }
  }
}
