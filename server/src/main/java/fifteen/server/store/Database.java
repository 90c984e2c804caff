package fifteen.server.store;

import static java.util.Objects.requireNonNull;
import static org.sqlite.SQLiteErrorCode.SQLITE_CANTOPEN;
import static org.sqlite.SQLiteErrorCode.SQLITE_FULL;
import static org.sqlite.SQLiteErrorCode.SQLITE_IOERR;
import static org.sqlite.SQLiteErrorCode.SQLITE_READONLY;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteException;

/** Opens connections to an SQLite file. Each refuses a database from a newer release. */
final class Database {
  static final String WAY_OUT = "Restore a backup, or start afresh with an empty data folder";

  private static final int BUSY_TIMEOUT_MS = 5_000;
  private static final Set<Integer> DISK_ERRORS =
      Set.of(SQLITE_CANTOPEN.code, SQLITE_READONLY.code, SQLITE_IOERR.code, SQLITE_FULL.code);

  private Database() {}

  static Path fileIn(Path folder) {
    return folder.resolve("fifteen.db");
  }

  /** The database, its log and the log's index. */
  static List<Path> filesIn(Path folder) {
    return Stream.of("", "-wal", "-shm").map(suffix -> Path.of(fileIn(folder) + suffix)).toList();
  }

  /** For commands that work on a server's data, where a mistyped folder must not make a new one. */
  static Path existingIn(Path folder) {
    Path file = fileIn(folder);
    requireNotLost(file);
    if (!Files.isRegularFile(file)) {
      throw new StoreException(
          "There is no database in "
              + folder.toAbsolutePath()
              + ". Set FIFTEEN_DATA to the server's data folder.");
    }
    return file;
  }

  /**
   * Refuses a database that was emptied or taken away, since starting afresh would hide the loss.
   */
  static void requireNotLost(Path file) {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (file.toFile().length() == 0
        && (Files.exists(file)
            || hasLog(file)
            || MissedResults.filesIn(folder).stream().anyMatch(Files::exists))) {
      throw new StoreException(
          file
              + (Files.exists(file) ? " is empty" : " is missing")
              + ", but this folder has held a database. "
              + WAY_OUT
              + ".");
    }
  }

  /** Creates or migrates the database as needed. Each commit is on the disk when it returns. */
  static Handle forWriting(Path file) {
    requireNotLost(file);
    try {
      return open(
          source(file, "", false),
          db -> {
            configureWriter(db);
            Schema.migrate(db, file);
          });
    } catch (RuntimeException e) {
      // A database that could not be made must not later pass for one that was emptied.
      if (Files.isRegularFile(file) && file.toFile().length() == 0) {
        file.toFile().delete();
      }
      throw e;
    }
  }

  /** Leaves the format as it is, since the server that is using it may be an older one. */
  static Handle forMaintenance(Path file) {
    return open(source(file, "", false), Database::configureWriter);
  }

  /**
   * Works on a full or read-only disk too, where SQLite cannot make the log's index file. The
   * connection may then miss later writes, so close it soon.
   */
  static Handle forReading(Path file) {
    try {
      return open(source(file, "", true), db -> {});
    } catch (JdbiException e) {
      if (!DISK_ERRORS.contains(StoreException.errorCode(e))) {
        throw e;
      }
      return open(source(file, hasLog(file) ? "?readonly_shm=1" : "?immutable=1", true), db -> {});
    }
  }

  static DataSource source(Path file, String options, boolean readOnly) {
    var config = new SQLiteConfig();
    config.setReadOnly(readOnly);
    config.setBusyTimeout(BUSY_TIMEOUT_MS);
    config.setGetGeneratedKeys(false);
    var source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri() + options);
    return source;
  }

  /** Writes a consistent copy. An older copy is replaced only by a whole one. */
  static void copy(Handle db, Path copy) throws IOException {
    Path partial = Path.of(copy + "." + ProcessHandle.current().pid() + ".partial");
    try {
      Files.deleteIfExists(partial);
      db.execute("VACUUM INTO ?", partial.toAbsolutePath().toString());
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(partial, copy, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /**
   * Moves the log into the database and cuts it to nothing. False if another connection was in the
   * way. It hardly waits for that one, because writers are locked out meanwhile.
   */
  static boolean emptyLog(Handle db) {
    db.execute("PRAGMA wal_checkpoint(PASSIVE)");
    db.execute("PRAGMA busy_timeout = 20");
    try {
      return db.select("PRAGMA wal_checkpoint(TRUNCATE)").mapTo(int.class).one() == 0;
    } finally {
      db.execute("PRAGMA busy_timeout = " + BUSY_TIMEOUT_MS);
    }
  }

  private static boolean hasLog(Path file) {
    return Path.of(file + "-wal").toFile().length() > 0;
  }

  private static void configureWriter(Handle db) {
    db.execute("PRAGMA journal_mode = WAL");
    db.execute("PRAGMA synchronous = FULL");
    db.execute("PRAGMA foreign_keys = ON");
    // A name that was deleted long ago must not outlast its forgetting on a free page.
    db.execute("PRAGMA secure_delete = ON");
    db.execute("PRAGMA journal_size_limit = 8000000");
  }

  private static Handle open(DataSource source, Consumer<Handle> setUp) {
    Jdbi jdbi =
        Jdbi.create(
            () -> {
              try {
                return source.getConnection();
              } catch (SQLiteException fromTheLibrary) {
                throw fromTheLibrary;
              } catch (SQLException | UnsatisfiedLinkError e) {
                throw new SQLException(
                    "SQLite's library cannot be loaded. It needs 2 MB in the data folder or in "
                        + System.getProperty("java.io.tmpdir")
                        + ", on a disk that is not mounted noexec, and then a restart.",
                    e);
              }
            });
    Handle db = new SqliteDialect().in(jdbi).open();
    try {
      Schema.versionOf(db);
      setUp.accept(db);
      return db;
    } catch (RuntimeException e) {
      db.close();
      throw e;
    }
  }
}
