package fifteen.server.club;

import static java.time.DayOfWeek.MONDAY;
import static java.time.temporal.TemporalAdjusters.previousOrSame;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** The stretch of time that a table covers, up to the present. */
public enum Period {
  WEEK,
  MONTH,
  ALL;

  Instant start(Instant now, ZoneId zone) {
    LocalDate today = LocalDate.ofInstant(now, zone);
    return switch (this) {
      case WEEK -> today.with(previousOrSame(MONDAY)).atStartOfDay(zone).toInstant();
      case MONTH -> today.withDayOfMonth(1).atStartOfDay(zone).toInstant();
      case ALL -> Instant.MIN;
    };
  }
}
