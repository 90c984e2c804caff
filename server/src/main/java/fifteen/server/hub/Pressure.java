package fifteen.server.hub;

import fifteen.server.room.Load;
import java.time.Duration;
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
  private static final int SLOWEST_GALLERY_LEVEL = 4;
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
  private final LongAdder galleryNanos = new LongAdder();
  private final LongAdder lateMs = new LongAdder();
  private final LongAdder wakings = new LongAdder();
  private volatile int level;
  private final AtomicLong stepsHeld = new AtomicLong();

  public void readingWorked(long nanos) {
    readingNanos.add(nanos);
  }

  void galleryWorked(long nanos) {
    galleryNanos.add(nanos);
  }

  void roomWoke(long msLate) {
    lateMs.add(msLate);
    wakings.increment();
  }

  /**
   * Between two counts, every step that arrives is taken to be held: a flood is quicker than a
   * round.
   */
  void stepsArrived(int steps) {
    stepsHeld.addAndGet(steps);
  }

  void stepsCounted(long steps) {
    stepsHeld.set(steps);
  }

  /** Judges the time since the last review, and moves one level up or down. */
  void review(Duration since) {
    double busy =
        (double) Math.max(readingNanos.sumThenReset(), galleryNanos.sumThenReset())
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

  int level() {
    return level;
  }

  boolean refusesRooms() {
    return level >= REFUSING_LEVEL || isOutOfMemory();
  }

  @Override
  public int galleryGatherMs() {
    return GATHER_MS << Math.min(level, SLOWEST_GALLERY_LEVEL);
  }

  @Override
  public boolean isOutOfMemory() {
    return stepsHeld.get() > MAX_STEPS_HELD;
  }
}
