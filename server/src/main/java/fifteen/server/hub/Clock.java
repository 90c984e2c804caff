package fifteen.server.hub;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The hub's monotonic time, and the one thread that wakes rooms by it. */
final class Clock implements AutoCloseable {
  /** Alarms are rounded up to this beat, so that one wake-up serves several rooms. */
  private static final int BEAT_MS = 4;

  private final long originNanos = System.nanoTime();
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          1, Threads.named("clock"), new ThreadPoolExecutor.DiscardPolicy());

  Clock() {
    timer.setRemoveOnCancelPolicy(true);
  }

  long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - originNanos);
  }

  Future<?> at(long time, Runnable alarm) {
    long onBeat = (Math.max(0, time) + BEAT_MS - 1) / BEAT_MS * BEAT_MS;
    return timer.schedule(
        alarm,
        originNanos + TimeUnit.MILLISECONDS.toNanos(onBeat) - System.nanoTime(),
        TimeUnit.NANOSECONDS);
  }

  void every(Duration period, Runnable chore) {
    var unused =
        timer.scheduleWithFixedDelay(
            () -> Threads.logFaults(chore), 0, period.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
