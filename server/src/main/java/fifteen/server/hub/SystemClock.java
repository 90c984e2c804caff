package fifteen.server.hub;

import java.time.Instant;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Real time, and the one thread that runs alarms by it. */
public final class SystemClock implements Clock, AutoCloseable {
  /** Alarms are rounded up to this beat, so that one wake-up serves several rooms. */
  private static final int BEAT_MS = 4;

  private final long originNanos = System.nanoTime();
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          1, Threads.named("clock"), new ThreadPoolExecutor.DiscardPolicy());

  public SystemClock() {
    timer.setRemoveOnCancelPolicy(true);
  }

  @Override
  public Instant instant() {
    return Instant.now();
  }

  @Override
  public long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - originNanos);
  }

  @Override
  public Future<?> at(long time, Runnable alarm) {
    long onBeat = (Math.max(0, time) + BEAT_MS - 1) / BEAT_MS * BEAT_MS;
    long delay = originNanos + TimeUnit.MILLISECONDS.toNanos(onBeat) - System.nanoTime();
    return timer.schedule(alarm, delay, TimeUnit.NANOSECONDS);
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
