package fifteen.server.store;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/**
 * The one thread that writes. Whatever has queued up goes into one transaction, so the busier the
 * server, the fewer syncs each write costs. A failure fails those writes and nothing else.
 */
final class WriteQueue implements Closeable {
  /** Returns whether it had its effect. */
  @FunctionalInterface
  interface Write {
    boolean apply(Handle db);
  }

  private record Job(Write write, CompletableFuture<Boolean> outcome) {}

  private static final Logger LOG = LoggerFactory.getLogger(WriteQueue.class);
  private static final int CAPACITY = 20_000;
  private static final int MAX_BATCH = 500;

  private final Path folder;
  private final String secret;
  private final Readers readers;
  private final MeterRegistry meters;
  private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>(CAPACITY);
  private final Thread thread = new Thread(this::run, "store");
  private final AtomicBoolean failing = new AtomicBoolean();
  private volatile boolean closing;
  private @Nullable FolderLock lock;
  private @Nullable Handle db;

  /** Takes over the folder's lock. If there is none, each write tries to take it. */
  WriteQueue(
      Path folder,
      @Nullable FolderLock lock,
      String secret,
      Readers readers,
      MeterRegistry meters) {
    this.readers = readers;
    this.folder = folder;
    this.lock = lock;
    this.secret = secret;
    this.meters = meters;
    Gauge.builder("fifteen.store.failing", failing, flag -> flag.get() ? 1 : 0)
        .description("1 while writes fail")
        .register(meters);
    failures("other");
    thread.setDaemon(true);
    thread.start();
  }

  /** Never blocks. True once the write has had its effect and is on the disk. */
  CompletableFuture<Boolean> submit(Write write) {
    var job = new Job(write, new CompletableFuture<>());
    if (closing) {
      job.outcome.complete(false);
    } else if (!jobs.offer(job)) {
      fail(List.of(job), "too_slow", "the disk is too slow");
    }
    return job.outcome;
  }

  /** Writes what is queued, for as long as a container's stop allows. */
  @Override
  public void close() {
    closing = true;
    jobs.offer(new Job(unused -> true, new CompletableFuture<>()));
    try {
      thread.join(Duration.ofSeconds(5).toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try {
      while (!closing || !jobs.isEmpty()) {
        var batch = new ArrayList<>(List.of(jobs.take()));
        jobs.drainTo(batch, MAX_BATCH);
        commit(batch);
      }
      disconnect();
      if (lock != null) {
        lock.close();
      }
    } catch (InterruptedException | IOException e) {
      LOG.error("The store did not close cleanly: {}", e.toString());
    }
  }

  private void commit(List<Job> batch) {
    var applied = new boolean[batch.size()];
    try {
      Handle open = connection();
      open.execute("BEGIN IMMEDIATE");
      for (int i = 0; i < applied.length; i++) {
        applied[i] = batch.get(i).write.apply(open);
      }
      open.execute("COMMIT");
    } catch (IOException | RuntimeException e) {
      disconnect();
      fail(batch, causeOf(e), StoreException.describe(e));
      return;
    }
    for (int i = 0; i < applied.length; i++) {
      batch.get(i).outcome.complete(applied[i]);
    }
  }

  private Handle connection() throws IOException {
    if (lock == null) {
      lock = FolderLock.take(folder);
    }
    if (db == null) {
      db = Database.forWriting(Database.fileIn(folder));
      db.execute("INSERT INTO server SELECT ? WHERE NOT EXISTS (SELECT 1 FROM server)", secret);
      readers.usePool(true);
    }
    return db;
  }

  /** Closing rolls back whatever was begun. */
  private void disconnect() {
    readers.usePool(false);
    try (Handle closed = db) {
      db = null;
    } catch (JdbiException e) {
      LOG.debug("Closing the database failed", e);
    }
  }

  /** Call after a write that changed something. An empty commit succeeds even on a full disk. */
  void noteSuccess() {
    if (failing.getAndSet(false)) {
      LOG.info("Writing to {} works again", folder);
    }
  }

  private void fail(List<Job> batch, String cause, String detail) {
    failures(cause).increment(batch.size());
    if (!failing.getAndSet(true)) {
      LOG.error(
          "Cannot write to {} as user {}, so races go on but are not kept: {}",
          folder.toAbsolutePath(),
          System.getProperty("user.name"),
          detail);
    }
    batch.forEach(job -> job.outcome.complete(false));
  }

  private Counter failures(String cause) {
    return Counter.builder("fifteen.store.failed.writes")
        .description("Writes that were not kept")
        .tag("cause", cause)
        .register(meters);
  }

  private static String causeOf(Exception failure) {
    String message = StoreException.describe(failure);
    int code = StoreException.errorCode(failure);
    if (code == SQLiteErrorCode.SQLITE_FULL.code
        || message.contains(SQLiteErrorCode.SQLITE_IOERR_SHMSIZE.name())
        || message.contains("No space left")) {
      return "disk_full";
    }
    if (code == SQLiteErrorCode.SQLITE_READONLY.code
        || code == SQLiteErrorCode.SQLITE_CANTOPEN.code
        || failure instanceof FileSystemException) {
      return "not_writable";
    }
    return code == SQLiteErrorCode.SQLITE_IOERR.code ? "io_error" : "other";
  }
}
