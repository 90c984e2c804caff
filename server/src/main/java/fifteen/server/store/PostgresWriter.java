package fifteen.server.store;

import static java.util.Objects.requireNonNull;

import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Handles;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One queue's connection to PostgreSQL. Each transaction gets a new handle. */
final class PostgresWriter implements WriteConnection {
  private static final Logger LOG = LoggerFactory.getLogger(PostgresWriter.class);

  /** A failure that took longer than this was a timeout. */
  private static final Duration SLOW = Duration.ofSeconds(1);

  /** For so long after a timeout writes fail untried, so that a whole queue waits only once. */
  private static final Duration REST = Duration.ofMillis(250);

  private final Postgres database;
  private final Jdbi jdbi;
  private final DataSource source;
  private final Consumer<Handle> begin;
  private @Nullable Connection connection;
  private @Nullable RuntimeException timeout;
  private long timedOutAt;

  /** {@code begin} is the first step of each transaction. */
  PostgresWriter(Postgres database, String purpose, Consumer<Handle> begin) {
    this.database = database;
    this.begin = begin;
    source = database.dataSource(purpose + "-" + UUID.randomUUID());
    // The connection and its transactions outlast a handle.
    jdbi =
        Postgres.jdbi(
            new ConnectionFactory() {
              @Override
              public Connection openConnection() throws SQLException {
                return connect();
              }

              @Override
              public void closeConnection(Connection kept) {}
            });
    jdbi.getConfig(Handles.class).setForceEndTransactions(false);
  }

  @Override
  public List<Boolean> transact(List<WriteQueue.Write> writes) {
    long start = System.nanoTime();
    if (timeout != null && start - timedOutAt < REST.toNanos()) {
      throw timeout;
    }
    try {
      List<Boolean> applied = apply(writes);
      commit();
      return applied;
    } catch (RuntimeException e) {
      if (failsAll(e) && System.nanoTime() - start > SLOW.toNanos()) {
        timeout = e;
        timedOutAt = System.nanoTime();
      }
      throw e;
    }
  }

  /** All but bad data, a broken rule, bad SQL and a trigger's error, each a certain rollback. */
  @Override
  public boolean failsAll(Exception failure) {
    return !StoreException.sqlState(failure).matches("|(22|23|42|54|P0)...");
  }

  @Override
  public StoreException notWritten() {
    return new DatabaseAwayException("A change could not be written to " + database + ".");
  }

  /** Closing rolls back whatever was begun. */
  @Override
  public void close() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      LOG.debug("Closing a connection failed: {}", e.getMessage());
    }
    connection = null;
  }

  /** Runs the writes, up to the commit. Tries once more if the connection had died unnoticed. */
  private List<Boolean> apply(List<WriteQueue.Write> writes) {
    boolean wasConnected = connection != null;
    try {
      return apply(writes, begin);
    } catch (RuntimeException e) {
      if (wasConnected && StoreException.isAway(e) && !timedOut(e)) {
        return apply(writes, begin);
      }
      throw e;
    }
  }

  /** A transaction that gave way to another node's starts again alone, where it meets no other. */
  private List<Boolean> apply(List<WriteQueue.Write> writes, Consumer<Handle> first) {
    Handle db = jdbi.open();
    try (db) {
      first.accept(db);
      return writes.stream().map(write -> write.apply(db)).toList();
    } catch (RuntimeException e) {
      rollBack(e);
      if (PostgresDialect.gaveWay(db, e)) {
        return apply(writes, PostgresDialect::runAlone);
      }
      throw e;
    }
  }

  /** It is never tried again, since one that got no answer may have had its effect. */
  private void commit() {
    try {
      requireNonNull(connection).commit();
    } catch (SQLException e) {
      close();
      throw new ConnectionException(e);
    }
  }

  /**
   * Keeps the connection, unless it may lead to a server that has become a replica or is failing.
   */
  private void rollBack(Exception failure) {
    if (StoreException.sqlState(failure).matches("(08|25|5[378]|XX)...")) {
      close();
      return;
    }
    try {
      requireNonNull(connection).rollback();
    } catch (SQLException e) {
      close();
    }
  }

  private static boolean timedOut(Exception failure) {
    return StoreException.causes(failure).anyMatch(SocketTimeoutException.class::isInstance);
  }

  /** First ends this writer's earlier session, whose commit could otherwise still arrive. */
  private Connection connect() throws SQLException {
    if (connection == null) {
      connection = source.getConnection();
      try (Statement statement = connection.createStatement()) {
        statement.execute(
            """
            SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
            WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()""");
        connection.setAutoCommit(false);
      } catch (SQLException e) {
        close();
        throw e;
      }
    }
    return connection;
  }
}
