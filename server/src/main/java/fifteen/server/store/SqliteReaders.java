package fifteen.server.store;

import static org.sqlite.SQLiteErrorCode.SQLITE_CORRUPT;
import static org.sqlite.SQLiteErrorCode.SQLITE_NOTADB;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Read-only connections to the file. */
final class SqliteReaders implements Readers, AutoCloseable {
  private static final int CONNECTIONS = 4;
  private static final int WAIT_MS = 5_000;

  private final Path file;
  private final HikariDataSource pool = new HikariDataSource();
  private final Jdbi pooled = new SqliteDialect().in(Jdbi.create(pool));
  private volatile boolean usePool;

  SqliteReaders(Path file) {
    this.file = file;
    pool.setDataSource(Database.source(file, "", true));
    pool.setPoolName("store-readers");
    pool.setReadOnly(true);
    pool.setMinimumIdle(1);
    pool.setMaximumPoolSize(CONNECTIONS);
    pool.setConnectionTimeout(WAIT_MS);
  }

  /** Connections can be kept only while the writer has one. See {@link Database#forReading}. */
  void usePool(boolean use) {
    usePool = use;
  }

  @Override
  public <T> Optional<T> read(Function<Handle, Optional<T>> query) {
    try {
      if (usePool) {
        return pooled.withHandle(query::apply);
      }
      if (file.toFile().length() == 0) {
        return Optional.empty();
      }
      try (Handle db = Database.forReading(file)) {
        return Schema.versionOf(db) == 0 ? Optional.empty() : query.apply(db);
      }
    } catch (JdbiException e) {
      int code = StoreException.errorCode(e);
      throw new StoreException(
          code == SQLITE_NOTADB.code || code == SQLITE_CORRUPT.code
              ? file + " is damaged. " + Database.WAY_OUT
              : "Cannot read " + file + " as user " + System.getProperty("user.name"),
          e);
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}
