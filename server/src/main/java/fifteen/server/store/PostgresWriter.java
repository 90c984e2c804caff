package fifteen.server.store;

import static java.util.Objects.requireNonNull;

import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

  private static final String DEADLOCK = "40P01";

  private final Postgres database;
  private final Jdbi jdbi;
  private final DataSource source;
  private final Consumer<Handle> begin;
  private @Nullable Connection connection;
  private @Nullable RuntimeException timeout;
  private long timedOutAt;
  private boolean committing;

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
    if (timeout != null && System.nanoTime() - timedOutAt < REST.toNanos()) {
      throw timeout;
    }
    boolean wasConnected = connection != null;
    try {
      return attempt(writes);
    } catch (RuntimeException e) {
      // A connection may have died unnoticed. A commit that was sent may have had its effect.
      boolean stale = wasConnected && StoreException.isAway(e) && !timedOut(e);
      if (committing || !(stale || StoreException.sqlState(e).equals(DEADLOCK))) {
        throw e;
      }
      return attempt(writes);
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

  private List<Boolean> attempt(List<WriteQueue.Write> writes) {
    long start = System.nanoTime();
    committing = false;
    try (Handle db = jdbi.open()) {
      begin.accept(db);
      List<Boolean> applied = writes.stream().map(write -> write.apply(db)).toList();
      commit();
      return applied;
    } catch (RuntimeException e) {
      if (failsAll(e) || !rollBack()) {
        close();
      }
      if (failsAll(e) && System.nanoTime() - start > SLOW.toNanos()) {
        timeout = e;
        timedOutAt = System.nanoTime();
      }
      throw e;
    }
  }

  private void commit() {
    committing = true;
    try {
      requireNonNull(connection).commit();
    } catch (SQLException e) {
      throw new ConnectionException(e);
    }
  }

  private boolean rollBack() {
    try {
      if (connection != null) {
        connection.rollback();
      }
      return true;
    } catch (SQLException e) {
      return false;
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
      }
      connection.setAutoCommit(false);
    }
    return connection;
  }
}
