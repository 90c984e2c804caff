package fifteen.server.store;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A database that several nodes share. Rooms' writes run side by side. All others take one lock, on
 * a connection of their own, and so run one after another as they do on SQLite.
 */
final class PostgresEngine implements Engine {
  private static final Logger LOG = LoggerFactory.getLogger(PostgresEngine.class);
  private static final int READERS = 6;

  /** PostgreSQL's own timeouts do not run while it waits for the rest of a message. */
  private static final String END_STALLED =
      """
      SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND usename = current_user AND application_name LIKE 'fifteen-%'
      AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite') AND state_change < now() - interval '3 seconds'""";

  private final String secret;
  private final PostgresPool pool;
  private final WriteQueue roomQueue;
  private final WriteQueue queue;
  private final ScheduledExecutorService tidier =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            var thread = new Thread(task, "store-tidier");
            thread.setDaemon(true);
            return thread;
          });

  PostgresEngine(Postgres database, MeterRegistry meters) {
    secret = setUp(database);
    pool = database.pool("reads", READERS);
    var failures = new WriteFailures(database.toString(), meters);
    roomQueue = new WriteQueue(new PostgresWriter(database, "rooms", db -> {}), failures);
    queue =
        new WriteQueue(
            new PostgresWriter(database, "changes", PostgresDialect::runAlone), failures);
    var unused = tidier.scheduleWithFixedDelay(this::endStalledSessions, 0, 1, TimeUnit.SECONDS);
    unused = tidier.scheduleWithFixedDelay(this::deleteUnfinished, 1, 1, TimeUnit.HOURS);
    deleteUnfinished();
  }

  @Override
  public String secret() {
    return secret;
  }

  @Override
  public Readers readers() {
    return pool::call;
  }

  @Override
  public WriteQueue roomQueue() {
    return roomQueue;
  }

  @Override
  public WriteQueue queue() {
    return queue;
  }

  @Override
  public <T> T rewrite(Function<Writer, T> work) {
    return new RewriteTurn(queue).run(work);
  }

  /** Old rows are autovacuum's to remove. */
  @Override
  public boolean purge() {
    return true;
  }

  /** 0 while it is away, since the operator's page must open then too. */
  @Override
  public long databaseBytes() {
    try {
      return pool.call(
          db -> db.select("SELECT pg_database_size(current_database())").mapTo(long.class).one());
    } catch (StoreException e) {
      return 0;
    }
  }

  @Override
  public Optional<Long> diskFreeBytes() {
    return Optional.empty();
  }

  @Override
  public void close() {
    tidier.shutdownNow();
    roomQueue.close();
    queue.close();
    pool.close();
  }

  /** Returns the secret. */
  private static String setUp(Postgres database) {
    try {
      return database
          .jdbi("start")
          .inTransaction(
              db -> {
                PostgresSchema.migrate(db);
                return db.select("SELECT secret FROM server").mapTo(String.class).one();
              });
    } catch (JdbiException e) {
      throw new StoreException("Cannot use " + database, e);
    }
  }

  /** Frees the locks of a node that paused in the middle of a message. */
  private void endStalledSessions() {
    try {
      var unused = pool.call(db -> db.execute(END_STALLED));
    } catch (StoreException e) {
      LOG.debug("Looking for stalled sessions failed: {}", e.getMessage());
    }
  }

  private void deleteUnfinished() {
    var unused = queue.run(WriteQueue.Kind.CLEANUP, Update::deleteUnfinished);
  }
}
