package fifteen.server.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.sqlite.SQLiteConfig;

/** Opens connections to a database file. */
final class Database {
  private static final int BUSY_TIMEOUT_MS = 5_000;

  private Database() {}

  static Path fileIn(Path folder) {
    return folder.resolve("fifteen.db");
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

  /** A reader of a WAL database must make a file beside it, unless told that nothing can change. */
  static Connection forReading(Path file) throws SQLException {
    boolean frozen =
        !Files.isWritable(file.toAbsolutePath().getParent())
            && !Files.exists(Path.of(file + "-shm"));
    return connect(file, frozen ? "?immutable=1" : "", true);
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

  private static Connection connect(Path file, String options, boolean readOnly)
      throws SQLException {
    var config = new SQLiteConfig();
    config.setReadOnly(readOnly);
    config.setBusyTimeout(BUSY_TIMEOUT_MS);
    config.setGetGeneratedKeys(false);
    return config.createConnection("jdbc:sqlite:" + file.toUri() + options);
  }
}
