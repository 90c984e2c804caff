package fifteen.server.club;

import java.time.LocalDate;

/** The days in a row on which a member tried the daily board, up to {@code lastDay}. */
public record Streak(LocalDate lastDay, int days) {
  public static final Streak NONE = new Streak(LocalDate.EPOCH, 0);

  /** Whether the attempt of that day is spent. A club's date never goes back. */
  public boolean hasPlayed(LocalDate day) {
    return !lastDay.isBefore(day);
  }

  /** A streak stands until a whole day has been missed. */
  public int daysOn(LocalDate today) {
    return hasPlayed(today.minusDays(1)) ? days : 0;
  }

  public Streak played(LocalDate day) {
    return new Streak(day, daysOn(day) + 1);
  }
}
