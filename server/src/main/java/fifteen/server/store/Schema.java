package fifteen.server.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The database's format. Every release reads it from {@code user_version}. */
final class Schema {
  static final int VERSION = Migrations.ALL.size();

  private static final Logger LOG = LoggerFactory.getLogger(Schema.class);

  private Schema() {}

  /** The database's format, 0 for an empty one. Refuses one that this release does not know. */
  static int versionOf(Handle db) {
    return requireKnown(db.select("PRAGMA user_version").mapTo(int.class).one());
  }

  static int requireKnown(int version) {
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

  /** Copies an older database beside itself, then brings it to the newest format in one commit. */
  static void migrate(Handle db, Path file) {
    int version = versionOf(db);
    if (version == VERSION) {
      return;
    }
    if (version > 0) {
      Path copy = file.resolveSibling("before-format-" + VERSION + ".db");
      try {
        Database.copy(db, copy);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      LOG.info(
          "Upgrading the database to format {}. A copy of the old one is in {}", VERSION, copy);
    }
    upgrade(db);
  }

  static void upgrade(Handle db) {
    int version = versionOf(db);
    db.execute("BEGIN IMMEDIATE");
    Migrations.ALL.subList(version, VERSION).forEach(migration -> migration.accept(db));
    db.execute("PRAGMA user_version = " + VERSION);
    db.execute("COMMIT");
  }
}
