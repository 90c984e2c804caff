package fifteen.server.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Opens connections to a database file. */
final class Database {
  private static final int BUSY_TIMEOUT_MS = 5_000;
  private static final Set<Integer> DISK_TROUBLE =
      Set.of(
          SQLiteErrorCode.SQLITE_CANTOPEN.code,
          SQLiteErrorCode.SQLITE_READONLY.code,
          SQLiteErrorCode.SQLITE_IOERR.code,
          SQLiteErrorCode.SQLITE_FULL.code);

  private Database() {}

  static Path fileIn(Path folder) {
    return folder.resolve("fifteen.db");
  }

  /** The database, its log and the log's index. */
  static List<Path> filesIn(Path folder) {
    return Stream.of("", "-wal", "-shm").map(suffix -> Path.of(fileIn(folder) + suffix)).toList();
  }

  /** Creates or migrates the database as needed. Each commit is on the disk when it returns. */
  static Connection forWriting(Path file) throws SQLException {
    Connection db = connect(file, "", false);
    try (Statement statement = db.createStatement()) {
      Schema.versionOf(db);
      statement.executeUpdate(
          """
          PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
          PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 8000000""");
      Schema.migrate(db);
      return db;
    } catch (SQLException | RuntimeException e) {
      db.close();
      throw e;
    }
  }

  /**
   * Even a reader writes the log's index, a file beside the database. On a disk that will not have
   * it, the index is built in memory, or the empty log is ignored. Such a connection may miss later
   * writes, so none should be kept open.
   */
  static Connection forReading(Path file) throws SQLException {
    try {
      return readable(file, "");
    } catch (SQLException e) {
      if (!DISK_TROUBLE.contains(e.getErrorCode())) {
        throw e;
      }
      boolean logged = Path.of(file + "-wal").toFile().length() > 0;
      return readable(file, logged ? "?readonly_shm=1" : "?immutable=1");
    }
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

  /** SQLite opens the log only at the first read. */
  private static Connection readable(Path file, String options) throws SQLException {
    Connection db = connect(file, options, true);
    try {
      Schema.versionOf(db);
      return db;
    } catch (SQLException | RuntimeException e) {
      db.close();
      throw e;
    }
  }

  private static Connection connect(Path file, String options, boolean readOnly)
      throws SQLException {
    var config = new SQLiteConfig();
    config.setReadOnly(readOnly);
    config.setBusyTimeout(BUSY_TIMEOUT_MS);
    config.setGetGeneratedKeys(false);
    try {
      return config.createConnection("jdbc:sqlite:" + file.toUri() + options);
    } catch (SQLiteException fromTheLibrary) {
      throw fromTheLibrary;
    } catch (SQLException | UnsatisfiedLinkError e) {
      throw new SQLException(
          "SQLite's library cannot be loaded. It needs 2 MB in the data folder or in "
              + System.getProperty("java.io.tmpdir")
              + ", on a disk that is not mounted noexec, and then a restart.",
          e);
    }
  }
}
