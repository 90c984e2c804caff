package fifteen.server.hub;

import fifteen.server.loop.EventLoop;
import fifteen.server.loop.EventLoops;
import java.time.Instant;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Real time, with a thread for the alarms that are no one room's. */
public final class SystemClock implements Clock, AutoCloseable {
  /** Alarms are rounded up to this beat, so that one wake-up serves several rooms. */
  private static final int BEAT_MS = 4;

  private final long originNanos = System.nanoTime();
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          1, Threads.named("clock"), new ThreadPoolExecutor.DiscardPolicy());

  private final EventLoops loops;

  public SystemClock(EventLoops loops) {
    this.loops = loops;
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
    return timer.schedule(alarm, beatAfter(time) - System.nanoTime(), TimeUnit.NANOSECONDS);
  }

  @Override
  public Clock forRoom(String code) {
    EventLoop loop = loops.of(code);
    return new Clock() {
      @Override
      public Instant instant() {
        return SystemClock.this.instant();
      }

      @Override
      public long now() {
        return SystemClock.this.now();
      }

      @Override
      public Future<?> at(long time, Runnable alarm) {
        return loop.at(beatAfter(time), alarm);
      }
    };
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }

  private long beatAfter(long time) {
    long onBeat = (Math.max(0, time) + BEAT_MS - 1) / BEAT_MS * BEAT_MS;
    return originNanos + TimeUnit.MILLISECONDS.toNanos(onBeat);
  }
}
