package fifteen.server.hub.limits;

import fifteen.server.room.Load;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Watches whether the server keeps up. Each second that it does not, spectators' updates come half
 * as often; when that is not enough, new rooms are refused. Racers are never slowed on purpose.
 */
public final class Pressure implements Load {
  private static final Logger LOG = LoggerFactory.getLogger(Pressure.class);
  private static final int SLOWEST_WATCHERS_LEVEL = 4;
  private static final int REFUSING_LEVEL = 7;
  private static final double STRAINED = 0.85;
  private static final double EASED = 0.45;

  /** Rooms that wake this late count as a thread that is always busy. */
  private static final double LATE_MS = 60;

  /**
   * A step takes five bytes, and more while it is being stored. Steps may fill a fifth of the heap.
   */
  private static final long MAX_STEPS_HELD = Runtime.getRuntime().maxMemory() / 25;

  private final LongAdder readingNanos = new LongAdder();
  private final LongAdder writingNanos = new LongAdder();
  private final LongAdder lateMs = new LongAdder();
  private final LongAdder wakings = new LongAdder();
  private volatile int level;
  private final AtomicLong stepsHeld = new AtomicLong();

  public void readingWorked(long nanos) {
    readingNanos.add(nanos);
  }

  /** The same executor, with the time that its tasks take counted as writing. */
  public Executor timed(Executor writers) {
    return task ->
        writers.execute(
            () -> {
              long start = System.nanoTime();
              task.run();
              writingNanos.add(System.nanoTime() - start);
            });
  }

  public void roomWoke(long msLate) {
    lateMs.add(msLate);
    wakings.increment();
  }

  public void addStepsHeld(long steps) {
    stepsHeld.addAndGet(steps);
  }

  public long stepsHeld() {
    return stepsHeld.get();
  }

  /** Judges the time since the last review, and moves one level up or down. */
  public void review(Duration since) {
    double busy =
        (double) Math.max(readingNanos.sumThenReset(), writingNanos.sumThenReset())
            / since.toNanos();
    double strain =
        Math.max(busy, lateMs.sumThenReset() / LATE_MS / Math.max(1, wakings.sumThenReset()));
    int next =
        strain > STRAINED
            ? Math.min(REFUSING_LEVEL + 1, level + 1)
            : strain < EASED ? Math.max(0, level - 1) : level;
    if ((next >= REFUSING_LEVEL) != (level >= REFUSING_LEVEL)) {
      LOG.warn(
          next > level
              ? "Overloaded: refusing new rooms"
              : "No longer overloaded: taking new rooms");
    }
    level = next;
  }

  public int level() {
    return level;
  }

  public boolean refusesRooms() {
    return level >= REFUSING_LEVEL || isOutOfMemory();
  }

  @Override
  public int watchersGatherMs() {
    return GATHER_MS << Math.min(level, SLOWEST_WATCHERS_LEVEL);
  }

  @Override
  public boolean isOutOfMemory() {
    return stepsHeld.get() > MAX_STEPS_HELD;
  }
}
