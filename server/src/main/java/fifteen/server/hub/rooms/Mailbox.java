package fifteen.server.hub.rooms;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs tasks one at a time, in order, with no thread of its own: whoever finds it idle runs their
 * task and any that arrive meanwhile. So nobody blocks, and a step usually changes thread not once.
 */
final class Mailbox implements Executor {
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicInteger size = new AtomicInteger();

  /** The task must not throw. */
  @Override
  public void execute(Runnable task) {
    tasks.add(task);
    if (size.getAndIncrement() == 0) {
      do {
        tasks.remove().run();
      } while (size.decrementAndGet() > 0);
    }
  }

  int size() {
    return size.get();
  }
}
