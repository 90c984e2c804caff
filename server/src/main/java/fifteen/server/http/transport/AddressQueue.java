package fifteen.server.http.transport;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one address's work on the HTTP threads, so that a flood delays only that address. It gets
 * two threads at a time. Once it has used its allowance of time, it gets a quarter of one.
 */
public final class AddressQueue implements Executor {
  static final int THREADS = 2;

  private static final int MICROS_A_SECOND = 250_000;

  private final Executor pool;
  private final @Nullable Bucket micros;
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private int threads;

  /** With no {@code allowance}, work goes straight to the pool. */
  AddressQueue(Executor pool, @Nullable Duration allowance) {
    this.pool = pool;
    this.micros = allowance == null ? null : bucketOf(allowance);
  }

  @Override
  public synchronized void execute(Runnable task) {
    if (micros == null) {
      pool.execute(task);
      return;
    }
    waiting.add(task);
    if (threads < THREADS) {
      threads++;
      scheduleNext(micros);
    }
  }

  /** Does {@code work} on this thread, and counts its time against the address. */
  public <T> T timed(Supplier<T> work) {
    long start = System.nanoTime();
    try {
      return work.get();
    } finally {
      charge(start);
    }
  }

  private void charge(long since) {
    if (micros != null) {
      micros.consumeIgnoringRateLimits(1 + NANOSECONDS.toMicros(System.nanoTime() - since));
    }
  }

  /** Each task joins the back of the pool's queue, behind those of other addresses. */
  private void scheduleNext(Bucket micros) {
    long wait = micros.estimateAbilityToConsume(1).getNanosToWaitForRefill();
    (wait == 0 ? pool : CompletableFuture.delayedExecutor(wait, NANOSECONDS, pool))
        .execute(() -> runNext(micros));
  }

  private void runNext(Bucket micros) {
    Runnable task = takeOrRetire();
    if (task != null) {
      long start = System.nanoTime();
      try {
        task.run();
      } finally {
        charge(start);
        scheduleNext(micros);
      }
    }
  }

  private synchronized @Nullable Runnable takeOrRetire() {
    if (waiting.isEmpty()) {
      threads--;
    }
    return waiting.poll();
  }

  private static Bucket bucketOf(Duration allowance) {
    return Bucket.builder()
        .withNanosecondPrecision()
        .addLimit(
            limit ->
                limit
                    .capacity(NANOSECONDS.toMicros(allowance.toNanos()))
                    .refillGreedy(MICROS_A_SECOND, Duration.ofSeconds(1)))
        .build();
  }
}
