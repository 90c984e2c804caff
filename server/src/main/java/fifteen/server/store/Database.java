package fifteen.server.store;

import static org.sqlite.SQLiteErrorCode.SQLITE_CANTOPEN;
import static org.sqlite.SQLiteErrorCode.SQLITE_FULL;
import static org.sqlite.SQLiteErrorCode.SQLITE_IOERR;
import static org.sqlite.SQLiteErrorCode.SQLITE_READONLY;

import java.nio.file.Files;
import java.nio.file.Path;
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
    if (!Files.isRegularFile(file)) {
      throw new StoreException(
          "There is no database in "
              + folder.toAbsolutePath()
              + ". Set FIFTEEN_DATA to the server's data folder.");
    }
    return file;
  }

  /** Creates or migrates the database as needed. Each commit is on the disk when it returns. */
  static Handle forWriting(Path file) {
    return open(
        source(file, "", false),
        db -> {
          db.execute("PRAGMA journal_mode = WAL");
          db.execute("PRAGMA synchronous = FULL");
          db.execute("PRAGMA foreign_keys = ON");
          db.execute("PRAGMA secure_delete = FAST");
          db.execute("PRAGMA journal_size_limit = 8000000");
          Schema.migrate(db);
        });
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
      boolean hasLog = Path.of(file + "-wal").toFile().length() > 0;
      return open(source(file, hasLog ? "?readonly_shm=1" : "?immutable=1", true), db -> {});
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

  private static Handle open(DataSource source, Consumer<Handle> setUp) {
    Handle db =
        Jdbi.open(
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
