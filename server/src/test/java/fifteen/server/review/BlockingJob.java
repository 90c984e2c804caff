package fifteen.server.review;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.solver.core.Throttle;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** A job that keeps the thread busy, checking in all the while, until it is released. */
final class BlockingJob {
  private final CompletableFuture<Thread> thread = new CompletableFuture<>();
  private volatile boolean released;
  private volatile boolean ended;

  /** Returns once the job is running. */
  static BlockingJob on(BiPredicate<String, Consumer<Throttle>> queue) {
    var hold = new BlockingJob();
    assertThat(queue.test("blocker", hold::run)).isTrue();
    hold.thread.join();
    return hold;
  }

  Thread thread() {
    return thread.join();
  }

  boolean isRunning() {
    return !ended;
  }

  void release() {
    released = true;
  }

  private void run(Throttle throttle) {
    thread.complete(Thread.currentThread());
    try {
      while (!released) {
        throttle.checkpoint();
      }
    } finally {
      ended = true;
    }
  }
}
