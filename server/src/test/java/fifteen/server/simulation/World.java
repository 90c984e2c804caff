package fifteen.server.simulation;

import fifteen.server.room.Load;
import fifteen.server.room.Surroundings;
import java.time.Instant;
import java.util.Map;

/** What lies outside the server and outlives it: chance, time, load, and the run's counts. */
final class World implements Load {
  final Dice dice;

  /** True time, which never goes back. Each server process reads it from an origin of its own. */
  long time;

  /** How wrong the calendar is. */
  long calendarSkewMs;

  int galleryGatherMs = GATHER_MS;

  private final Map<Event, Long> counts;
  private final boolean traced;

  World(long seed, Map<Event, Long> counts, boolean traced) {
    this.dice = new Dice(seed);
    this.counts = counts;
    this.traced = traced;
  }

  Surroundings surroundings() {
    Instant opening = Instant.parse("2027-01-08T19:30:00Z");
    return new Surroundings(
        dice.split(), () -> opening.plusMillis(time + calendarSkewMs), "server secret", this);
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
      System.out.printf("%9d %s %s %s%n", time, who, did, what);
    }
  }

  @Override
  public int galleryGatherMs() {
    return galleryGatherMs;
  }

  @Override
  public boolean isOutOfMemory() {
    return false;
  }
}
