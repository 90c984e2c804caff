package fifteen.server.store;

import static fifteen.server.store.Columns.word;

import fifteen.protocol.message.Name;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.club.DailyBoard;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/**
 * Attempts at daily boards. A row is added at {@code go}, and gains its result with the record. It
 * is the member's streak that says whether they have played, so deleting a race gives no second
 * try.
 */
public final class DailyTables {
  public record Attempt(String race, ClubRaceTables.Player player) {}

  /** Whose board, of which day. */
  public record Day(String club, LocalDate date) {}

  private DailyTables() {}

  /** Does nothing for one who is no member, has played, or began too late. */
  static void spend(Handle db, Day day, String person, String race, Instant startedAt) {
    ClubTables.calendar(db, day.club)
        .filter(calendar -> DailyBoard.isInTime(calendar, day.date, startedAt))
        .flatMap(calendar -> MemberTables.member(db, day.club, person))
        .filter(member -> !member.streak().hasPlayed(day.date))
        .ifPresent(
            member -> {
              long racer = MemberTables.racer(db, day.club, member);
              if (!MemberTables.advanceStreak(db, racer, member.streak().played(day.date))) {
                return;
              }
              db.execute(
                  "INSERT INTO daily_attempts (race, club, day, racer, started_at) VALUES (?, ?, ?, ?, ?)",
                  race,
                  day.club,
                  day.date.toString(),
                  racer,
                  startedAt.toEpochMilli());
            });
  }

  static void end(Handle db, RaceRecord record) {
    RaceRecord.RecordedRacer racer = record.players().get(0);
    db.execute(
        "UPDATE daily_attempts SET status = ?, time_ms = ?, moves = ? WHERE race = ?",
        word(racer.status()),
        racer.timeMs(),
        racer.steps().length(),
        record.id());
  }

  /** Those that have ended, best first. Of equal times the earlier attempt wins. */
  static List<Attempt> attempts(Handle db, Day day, int limit) {
    return db.select(
            """
            SELECT race, CASE WHEN attempt.name IS NULL THEN person END, coalesce(attempt.name, people.name), status,
              CASE WHEN time_ms IS NOT NULL THEN row_number() OVER best_first END, time_ms, moves
            FROM daily_attempts AS attempt JOIN club_racers ON number = racer %s
            WHERE attempt.club = ? AND day = ? AND status IS NOT NULL
            WINDOW best_first AS (ORDER BY time_ms NULLS LAST, started_at, race)
            ORDER BY row_number() OVER best_first LIMIT ?"""
                .formatted(MemberTables.JOIN_NAMES),
            day.club,
            day.date.toString(),
            limit)
        .map((row, context) -> new Attempt(row.getString(1), ClubRaceTables.player(row, 2)))
        .list();
  }

  static Optional<Day> dayOf(Handle db, String race) {
    return db.select("SELECT club, day FROM daily_attempts WHERE race = ?", race)
        .map((row, context) -> new Day(row.getString(1), LocalDate.parse(row.getString(2))))
        .findOne();
  }

  static void rename(Handle db, String race, Name name) {
    db.execute("UPDATE daily_attempts SET name = ? WHERE race = ?", name.text(), race);
  }

  static void delete(Handle db, String race) {
    db.execute("DELETE FROM daily_attempts WHERE race = ?", race);
  }
}
