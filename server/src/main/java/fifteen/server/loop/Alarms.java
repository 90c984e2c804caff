package fifteen.server.loop;

import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** One loop's tasks, by their {@link System#nanoTime}. Any thread may add or cancel one. */
final class Alarms {
  private final class Alarm extends FutureTask<@Nullable Void> implements Comparable<Alarm> {
    final long dueAt;
    final long number;

    Alarm(long dueAt, long number, Runnable task) {
      super(task, null);
      this.dueAt = dueAt;
      this.number = number;
    }

    @Override
    public int compareTo(Alarm other) {
      return Long.signum(dueAt == other.dueAt ? number - other.number : dueAt - other.dueAt);
    }

    @Override
    public boolean cancel(boolean interrupt) {
      remove(this);
      return super.cancel(false);
    }
  }

  private final NavigableSet<Alarm> waiting = new TreeSet<>();
  private long added;

  synchronized Future<?> add(long dueAt, Runnable task) {
    var alarm = new Alarm(dueAt, added++, task);
    waiting.add(alarm);
    return alarm;
  }

  synchronized long nanosToNext(long now) {
    return waiting.isEmpty() ? Long.MAX_VALUE : waiting.first().dueAt - now;
  }

  synchronized @Nullable Runnable takeDue(long now) {
    return nanosToNext(now) <= 0 ? waiting.pollFirst() : null;
  }

  private synchronized void remove(Alarm alarm) {
    waiting.remove(alarm);
  }
}
