package fifteen.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * The database's formats, numbered by SQLite's {@code user_version}, and the way up through them.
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
  static int versionOf(Connection db) throws SQLException {
    int version = Sql.query(db, "PRAGMA user_version", row -> row.getInt(1)).get(0);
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
  static boolean isOurs(Connection db) throws SQLException {
    String tables = "SELECT count(*) FROM sqlite_schema WHERE name IN ('server', 'races', 'rooms')";
    return versionOf(db) > 0 && Sql.query(db, tables, row -> row.getInt(1)).get(0) == 3;
  }

  /** Each migration and its version number are committed together, or not at all. */
  static void migrate(Connection db) throws SQLException {
    for (int version = versionOf(db); version < VERSION; version++) {
      try (Statement statement = db.createStatement()) {
        statement.executeUpdate(
            "BEGIN IMMEDIATE;"
                + MIGRATIONS.get(version)
                + "PRAGMA user_version = "
                + (version + 1)
                + "; COMMIT");
      }
    }
  }
}
