package fifteen.server.hub.rooms;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs tasks one at a time, in order, with no thread of its own: whoever finds it idle runs their
 * task and any that arrive meanwhile. So nobody blocks, and a step usually changes thread not once.
 * A backlog is passed on, so that a flooded room cannot keep the thread of the store or the clock.
 */
final class Mailbox implements Executor {
  private static final int TASKS_A_TURN = 4;

  private final Executor backlogs;
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final AtomicInteger size = new AtomicInteger();

  Mailbox(Executor backlogs) {
    this.backlogs = backlogs;
  }

  /** The task must not throw. */
  @Override
  public void execute(Runnable task) {
    tasks.add(task);
    if (size.getAndIncrement() == 0) {
      takeTurn();
    }
  }

  int size() {
    return size.get();
  }

  private void takeTurn() {
    for (int done = 0; done < TASKS_A_TURN; done++) {
      tasks.remove().run();
      if (size.decrementAndGet() == 0) {
        return;
      }
    }
    backlogs.execute(this::takeTurn);
  }
}
