package fifteen.server.review;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.solver.core.Pace;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A job that keeps the worker busy, checking in all the while, until it is released. */
final class Hold {
  private final CompletableFuture<Thread> thread = new CompletableFuture<>();
  private volatile boolean released;
  private volatile boolean ended;

  /** Returns once the job is running. */
  static Hold on(Predicate<Consumer<Pace>> queue) {
    var hold = new Hold();
    assertThat(queue.test(hold::run)).isTrue();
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

  private void run(Pace pace) {
    thread.complete(Thread.currentThread());
    try {
      while (!released) {
        pace.checkpoint();
      }
    } finally {
      ended = true;
    }
  }
}
