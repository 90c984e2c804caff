package fifteen.server.store;

import fifteen.protocol.message.Refusal;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * A thread that writes. Whatever has queued up goes into one transaction, so the busier the server,
 * the fewer syncs each write costs. A write that fails does not fail the others.
 */
final class WriteQueue implements Closeable {
  /** Returns whether it had its effect. After a rollback it may be run again. */
  @FunctionalInterface
  interface Write {
    boolean apply(Handle db);
  }

  enum Kind {
    /** May change nothing, so its success says nothing about the disk. */
    CLEANUP,
    UPDATE,
    /** May use the {@link Reserve}. */
    RESULT
  }

  private record Job(Kind kind, Write write, CompletableFuture<Boolean> outcome) {}

  private static final int CAPACITY = 20_000;
  private static final int MAX_BATCH = 500;

  private final WriteConnection connection;
  private final WriteFailures failures;
  private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>(CAPACITY);
  private final Thread thread = new Thread(this::drain, "store");
  private volatile boolean closing;

  WriteQueue(WriteConnection connection, WriteFailures failures) {
    this.connection = connection;
    this.failures = failures;
    thread.setDaemon(true);
    thread.start();
  }

  /** Never blocks. True once the write has had its effect and is on the disk. */
  CompletableFuture<Boolean> submit(Kind kind, Write write) {
    var job = new Job(kind, write, new CompletableFuture<>());
    if (closing) {
      return CompletableFuture.completedFuture(false);
    }
    return jobs.offer(job) ? job.outcome : refuse();
  }

  /** For a write that always has its effect. */
  CompletableFuture<Boolean> run(Kind kind, Consumer<Handle> write) {
    return submit(kind, Fence.NONE.run(write));
  }

  /** Waits for the write, and throws unless it had its effect. */
  void await(Kind kind, Write write) {
    if (!submit(kind, write).join()) {
      throw notWritten();
    }
  }

  StoreException notWritten() {
    return connection.notWritten();
  }

  /**
   * For a change that a visitor asked for. It gives what {@code change} returns, once that is on
   * the disk. A {@link Refusal} must be thrown before anything is changed, and is passed on.
   */
  <T> CompletableFuture<T> change(Function<Handle, T> change) {
    var outcome = new AtomicReference<CompletableFuture<T>>();
    return submit(
            Kind.UPDATE,
            db -> {
              try {
                outcome.set(CompletableFuture.completedFuture(change.apply(db)));
              } catch (Refusal refusal) {
                outcome.set(CompletableFuture.failedFuture(refusal));
              }
              return true;
            })
        .thenCompose(
            written -> written ? outcome.get() : CompletableFuture.failedFuture(notWritten()));
  }

  /** The outcome of a write that found too many ahead of it. */
  CompletableFuture<Boolean> refuse() {
    failures.tooSlow();
    return CompletableFuture.completedFuture(false);
  }

  /** Writes what is queued, for as long as a container's stop allows. */
  @Override
  public void close() {
    closing = true;
    jobs.offer(new Job(Kind.CLEANUP, unused -> true, new CompletableFuture<>()));
    try {
      thread.join(Duration.ofSeconds(5).toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void drain() {
    try (connection) {
      while (!closing || !jobs.isEmpty()) {
        var batch = new ArrayList<>(List.of(jobs.take()));
        jobs.drainTo(batch, MAX_BATCH);
        commit(batch);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void commit(List<Job> batch) {
    List<Boolean> applied;
    try {
      applied = connection.transact(batch.stream().map(Job::write).toList());
    } catch (IOException | RuntimeException e) {
      recover(batch, e);
      return;
    }
    connection.fillReserve();
    for (int i = 0; i < batch.size(); i++) {
      if (applied.get(i) && batch.get(i).kind != Kind.CLEANUP) {
        failures.succeeded();
      }
      batch.get(i).outcome.complete(applied.get(i));
    }
  }

  /** Halves the batch until it finds the writes that fail alone. */
  private void recover(List<Job> batch, Exception failure) {
    if (batch.size() > 1 && !connection.failsAll(failure)) {
      commit(batch.subList(0, batch.size() / 2));
      commit(batch.subList(batch.size() / 2, batch.size()));
    } else if (batch.get(0).kind == Kind.RESULT && connection.releaseReserve(failure)) {
      commitInReserve(batch.get(0));
    } else {
      failures.failed(batch.size(), failure);
      batch.forEach(job -> job.outcome.complete(false));
    }
  }

  private void commitInReserve(Job job) {
    boolean applied = false;
    try {
      applied = connection.transact(List.of(job.write)).get(0);
    } catch (IOException | RuntimeException e) {
      failures.failed(1, e);
    }
    connection.fillReserve();
    job.outcome.complete(applied);
  }
}
