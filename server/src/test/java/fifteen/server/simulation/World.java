package fifteen.server.simulation;

import fifteen.server.ManualClock;
import java.time.Instant;
import java.util.Map;

/** What lies outside the server and outlives it: chance, time, and the run's counts. */
final class World {
  private static final Instant OPENING = Instant.parse("2027-01-08T19:30:00Z");

  final Dice dice;
  final Timeline timeline = new Timeline();

  /** How wrong the calendar is. */
  private long calendarSkewMs;

  boolean calendarMoved;
  boolean diskIsFull;

  /** The mark that the store leaves when it cannot write a result. It outlives the server. */
  boolean missedResults;

  /** The room's key, as last sent to anyone. */
  String watchKey;

  private final Map<Event, Long> counts;
  private final boolean traced;
  private ManualClock clock = new ManualClock();
  private long clockOrigin;
  private Throwable failure;

  World(long seed, Map<Event, Long> counts, boolean traced) {
    this.dice = new Dice(seed);
    this.counts = counts;
    this.traced = traced;
  }

  /** True time, which never goes back. */
  long time() {
    return clockOrigin + clock.now();
  }

  /** A new process's clock, which reads true time from an origin of its own. */
  ManualClock newClock() {
    int reading = dice.below(5_000);
    clockOrigin = time() - reading;
    clock = new ManualClock(reading, unused -> OPENING.plusMillis(time() + calendarSkewMs));
    return clock;
  }

  /** Runs a check from inside the hub, which would swallow its failure. */
  void guarded(Runnable check) {
    try {
      check.run();
    } catch (AssertionError | RuntimeException e) {
      fail(e);
    }
  }

  void fail(Throwable cause) {
    failure = failure == null ? cause : failure;
  }

  void requireNoFailure() {
    if (failure != null) {
      throw new AssertionError(failure.toString(), failure);
    }
  }

  void skewCalendar(long ms) {
    calendarMoved |= ms != calendarSkewMs;
    calendarSkewMs = ms;
  }

  void count(Event event) {
    counts.merge(event, 1L, Long::sum);
  }

  void countIf(boolean happened, Event event) {
    if (happened) {
      count(event);
    }
  }

  void trace(Object who, String did, Object what) {
    if (traced) {
      System.out.printf("%9d %s %s %s%n", time(), who, did, what);
    }
  }
}
