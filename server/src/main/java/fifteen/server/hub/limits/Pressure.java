package fifteen.server.hub.limits;

import fifteen.server.room.Load;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Watches whether the server keeps up. Each second that it does not, the level rises. The costliest
 * room feels all of that: its watchers' updates come half as often at each level, and then its chat
 * stops. A room that costs half as much is a level lower. Last, new rooms are refused. Racers are
 * never slowed on purpose.
 */
public final class Pressure {
  static final int SLOWEST_LEVEL = 4;
  private static final Logger LOG = LoggerFactory.getLogger(Pressure.class);
  private static final int REFUSING_LEVEL = 7;
  private static final double STRAINED = 0.85;
  private static final double EASED = 0.45;

  /** Rooms that wake this late count as a thread that is always busy. */
  private static final double LATE_MS = 60;

  private final Map<Thread, Long> workedNanos = new ConcurrentHashMap<>();
  private final LongAdder lateMs = new LongAdder();
  private final LongAdder wakings = new LongAdder();
  private final AtomicLong costliestThisRound = new AtomicLong();
  private volatile long costliest;
  private volatile int level;

  /** Counts against the calling thread. It is the busiest thread that must keep up. */
  public void readingWorked(long nanos) {
    worked(nanos);
  }

  /** The same executor, with the time that its tasks take counted against their threads. */
  public Executor timed(Executor writers) {
    return task ->
        writers.execute(
            () -> {
              long start = System.nanoTime();
              task.run();
              worked(System.nanoTime() - start);
            });
  }

  public void roomWoke(long msLate) {
    lateMs.add(msLate);
    wakings.increment();
  }

  /** Judges the time since the last review, and moves one level up or down. */
  public void review(Duration since) {
    double busy = (double) takeBusiestNanos() / since.toNanos();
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
    costliest = costliestThisRound.getAndSet(0);
  }

  public int level() {
    return level;
  }

  public boolean refusesRooms() {
    return level >= REFUSING_LEVEL;
  }

  /** Notes a room's work in the last round, and gives the level at which that room is to run. */
  int levelOf(long work) {
    costliestThisRound.accumulateAndGet(work, Math::max);
    int halvings =
        Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(1, costliest / Math.max(1, work)));
    return Math.max(0, level - halvings);
  }

  static int gatherMsAt(int level) {
    return Load.GATHER_MS << Math.min(level, SLOWEST_LEVEL);
  }

  private void worked(long nanos) {
    workedNanos.merge(Thread.currentThread(), nanos, Long::sum);
  }

  private long takeBusiestNanos() {
    return List.copyOf(workedNanos.keySet()).stream()
        .mapToLong(workedNanos::remove)
        .max()
        .orElse(0);
  }
}
