package fifteen.server.club;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Setup;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import fifteen.server.room.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The board that a club's members each try once a day. */
public final class DailyBoard {
  public static final Settings SETTINGS = Settings.DEFAULT;

  /** A countdown that began before midnight may end after it. */
  private static final Duration COUNTDOWN_GRACE = Duration.ofSeconds(10);

  private DailyBoard() {}

  /** The server's secret keeps it from being worked out, also from the seeds of other days. */
  public static Setup setup(String secret, String club, LocalDate day) {
    return new Setup(SETTINGS, new Seed(Secrets.digest(secret, "daily|" + club + "|" + day)), null);
  }

  /** An attempt that begins after its day does not count, since the board is then open to all. */
  public static boolean isInTime(ClubCalendar calendar, LocalDate day, Instant startedAt) {
    return !calendar.dateAt(startedAt.minus(COUNTDOWN_GRACE)).isAfter(day);
  }

  /** One record that shows a day's attempts, given best first, as a single race. */
  public static RaceRecord sideBySide(String id, List<RaceRecord> attempts) {
    var racers = new ArrayList<RecordedRacer>();
    for (RaceRecord attempt : attempts) {
      RecordedRacer racer = attempt.players().get(0);
      int number = racers.size() + 1;
      boolean taken = racers.stream().anyMatch(other -> other.name().equals(racer.name()));
      Name name = taken ? racer.name().numbered(number) : racer.name();
      racers.add(
          new RecordedRacer(
              racerId(number),
              name,
              racer.status(),
              racer.status() == Status.FINISHED ? number : null,
              racer.timeMs(),
              racer.steps(),
              racer.times(),
              false,
              false,
              racer.lagMs(),
              null));
    }
    RaceRecord best = attempts.get(0);
    return new RaceRecord(
        RaceRecord.VERSION,
        id,
        best.startedAt(),
        best.seed(),
        best.settings(),
        best.boards(),
        false,
        racers);
  }

  /** The id of an attempt's racer in {@link #sideBySide}, counted from 1. */
  public static String racerId(int number) {
    return "p" + number;
  }
}
