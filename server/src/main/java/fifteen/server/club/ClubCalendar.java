package fifteen.server.club;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.puzzle.Text;
import fifteen.protocol.reason.Reason;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * A club's date, which never goes back: a past day's board is open to all, and must not be dealt
 * again.
 *
 * @param earliest the date at the last change of zone. After a move to the west it lasts until the
 *     new zone has passed it.
 */
public record ClubCalendar(ZoneId zone, LocalDate earliest) {
  public static ClubCalendar in(ZoneId zone) {
    return new ClubCalendar(zone, LocalDate.EPOCH);
  }

  public static ZoneId parseZone(String name) {
    if (!ZoneId.getAvailableZoneIds().contains(name)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.NOT_A_TIME_ZONE, Text.excerpt(name));
    }
    return ZoneId.of(name);
  }

  public LocalDate dateAt(Instant moment) {
    LocalDate local = LocalDate.ofInstant(moment, zone);
    return local.isBefore(earliest) ? earliest : local;
  }

  /** A day that a change of zone has left behind is over, whatever the new zone says. */
  public Instant endOf(LocalDate day) {
    return day.isBefore(earliest) ? Instant.EPOCH : day.plusDays(1).atStartOfDay(zone).toInstant();
  }

  public ClubCalendar movedTo(ZoneId newZone, Instant now) {
    return newZone.equals(zone) ? this : new ClubCalendar(newZone, dateAt(now));
  }
}
