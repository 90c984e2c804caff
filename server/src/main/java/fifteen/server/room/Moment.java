package fifteen.server.room;

import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/**
 * A past moment, by the room's clock and by the calendar. Only the calendar's reading outlives a
 * restart, and only the room's is safe to time things by.
 */
record Moment(long time, long epochMs) {
  static Moment of(long now, InstantSource calendar) {
    return new Moment(now, calendar.millis());
  }

  /** A stored moment, or the present if none was stored. A calendar set back adds no time. */
  static Moment restored(@Nullable Long epochMs, long now, InstantSource calendar) {
    return epochMs == null
        ? of(now, calendar)
        : new Moment(now - Math.max(0, calendar.millis() - epochMs), epochMs);
  }
}
