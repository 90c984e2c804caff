package fifteen.server.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * Connections for any thread. A pool alone would have each caller wait while PostgreSQL is away,
 * and for seconds after it is back. So the pool is dropped then, and one caller at a time tries to
 * connect while the others fail.
 */
final class PostgresPool implements AutoCloseable {
  private record Pool(HikariDataSource connections, Jdbi jdbi) {}

  private static final int WAIT_MS = 2_000;
  private static final int VALIDATION_MS = 1_000;

  /** Long enough for another caller to connect to a database that is there. */
  private static final int CONNECTING_MS = 500;

  /** A lock or a statement timed out, two nodes deadlocked, or this node's lease is gone. */
  private static final Set<String> PASSING = Set.of("55P03", "57014", "40P01", "23503");

  private final Postgres database;
  private final DataSource source;
  private final int size;
  private final AtomicReference<@Nullable Pool> current = new AtomicReference<>();
  private final Lock connecting = new ReentrantLock();
  private volatile boolean closed;

  PostgresPool(Postgres database, DataSource source, int size) {
    this.database = database;
    this.source = source;
    this.size = size;
  }

  /** Any failure of the database is a {@link StoreException}. Nothing is tried twice. */
  <T> T call(Function<Handle, T> work) {
    Pool pool = current.get();
    if (pool == null) {
      pool = connect();
    }
    try {
      return pool.jdbi.withHandle(work::apply);
    } catch (JdbiException e) {
      if (StoreException.isAway(e)) {
        drop(pool);
      } else if (PASSING.contains(StoreException.sqlState(e))) {
        throw new DatabaseAwayException("Cannot use " + database + " just now", e);
      } else if (!(e instanceof ConnectionException)) {
        throw new StoreException("Cannot use " + database, e);
      }
      throw new DatabaseAwayException("Cannot reach " + database, e);
    }
  }

  @Override
  public void close() {
    closed = true;
    Pool pool = current.getAndSet(null);
    if (pool != null) {
      pool.connections.close();
    }
  }

  private Pool connect() {
    try {
      if (!closed && connecting.tryLock(CONNECTING_MS, TimeUnit.MILLISECONDS)) {
        try {
          Pool pool = current.get();
          return pool != null ? pool : open();
        } finally {
          connecting.unlock();
        }
      }
    } catch (SQLException e) {
      throw new DatabaseAwayException("Cannot reach " + database, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new DatabaseAwayException("Cannot reach " + database + ".");
  }

  private Pool open() throws SQLException {
    source.getConnection().close();
    var config = new HikariConfig();
    config.setDataSource(source);
    config.setMinimumIdle(1);
    config.setMaximumPoolSize(size);
    config.setConnectionTimeout(WAIT_MS);
    config.setValidationTimeout(VALIDATION_MS);
    config.setInitializationFailTimeout(-1);
    var connections = new HikariDataSource(config);
    var pool = new Pool(connections, Postgres.jdbi(connections::getConnection));
    current.set(pool);
    if (closed) {
      drop(pool);
    }
    return pool;
  }

  /** Closing can wait for a connection attempt, which the caller must not. */
  private void drop(Pool pool) {
    if (current.compareAndSet(pool, null)) {
      var closer = new Thread(pool.connections::close, "store-closer");
      closer.setDaemon(true);
      closer.start();
    }
  }
}
