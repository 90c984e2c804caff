package fifteen.server;

import fifteen.server.hub.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.LongFunction;

/** A clock that moves only by hand, and runs its alarms on the caller's thread. */
public final class ManualClock implements Clock {
  private record Alarm(long time, long order, FutureTask<?> task) {}

  private final Queue<Alarm> alarms =
      new PriorityQueue<>(Comparator.comparingLong(Alarm::time).thenComparingLong(Alarm::order));
  private final LongFunction<Instant> calendar;
  private long now;
  private long alarmsSet;

  public ManualClock() {
    this(0, Instant::ofEpochMilli);
  }

  public ManualClock(long now, LongFunction<Instant> calendar) {
    this.now = now;
    this.calendar = calendar;
  }

  @Override
  public long now() {
    return now;
  }

  @Override
  public Instant instant() {
    return calendar.apply(now);
  }

  @Override
  public Future<?> at(long time, Runnable alarm) {
    var task = new FutureTask<>(alarm, null);
    alarms.add(new Alarm(time, alarmsSet++, task));
    return task;
  }

  /** Lets time go by, with each alarm on time. */
  public void pass(long ms) {
    long end = now + ms;
    int atOneTime = 0;
    while (!alarms.isEmpty() && alarms.element().time <= end) {
      Alarm due = alarms.remove();
      atOneTime = due.time > now ? 0 : atOneTime + 1;
      if (atOneTime > 10_000) {
        throw new AssertionError("An alarm does not do what is due, and is set again for ever");
      }
      now = Math.max(now, due.time);
      due.task.run();
    }
    now = end;
  }

  /** Moves on with no alarm run, as a machine does that was suspended. */
  public void jump(long ms) {
    now += ms;
  }
}
