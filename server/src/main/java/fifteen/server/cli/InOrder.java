package fifteen.server.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs jobs on every core, and hands on each result as soon as those before it have been. */
final class InOrder<T> implements AutoCloseable {
  private static final int MOST_UNDER_WAY = 256;

  /** A search holds about 10 MB, and the heap may be small however many cores there are. */
  private static final long HEAP_PER_THREAD = 32 << 20;

  private final Consumer<T> results;
  private final ExecutorService threads = Executors.newFixedThreadPool(threadCount());
  private final Semaphore room = new Semaphore(MOST_UNDER_WAY);
  private CompletableFuture<Void> handedOn = CompletableFuture.allOf();

  InOrder(Consumer<T> results) {
    this.results = results;
  }

  /** Waits while too many jobs are under way. */
  void add(Supplier<T> job) throws InterruptedException {
    room.acquire();
    handedOn =
        handedOn
            .thenAcceptBoth(
                CompletableFuture.supplyAsync(job, threads),
                (earlier, result) -> results.accept(result))
            .whenComplete((done, failure) -> room.release());
  }

  /** Waits for every result, and throws if a job did. */
  @Override
  public void close() {
    try {
      handedOn.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      threads.shutdown();
    }
  }

  private static int threadCount() {
    Runtime runtime = Runtime.getRuntime();
    long affordable = Math.max(1, runtime.maxMemory() / HEAP_PER_THREAD);
    return (int) Math.min(runtime.availableProcessors(), affordable);
  }
}
