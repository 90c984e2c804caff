package fifteen.server.hub;

import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.Future;

/** The hub's time. {@link #instant} is the calendar's, which may jump, and never times a race. */
public interface Clock extends InstantSource {
  /** Milliseconds from any origin. It never goes back. */
  long now();

  /** Runs the alarm at {@code time} or soon after, unless the result is cancelled first. */
  Future<?> at(long time, Runnable alarm);

  /** The same time, with alarms that run on that room's thread. */
  default Clock forRoom(String code) {
    return this;
  }

  /** Runs the task now, and again each time that the period has passed since it ended. */
  default void every(Duration period, Runnable task) {
    Faults.logged(task);
    var unused = at(now() + period.toMillis(), () -> every(period, task));
  }
}
