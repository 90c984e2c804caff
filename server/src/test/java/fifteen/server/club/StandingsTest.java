package fifteen.server.club;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.puzzle.Size;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandingsTest {
  private static final ZoneId TOKYO = ZoneId.of("Asia/Tokyo");

  /** The start of Monday, 7 December in Tokyo. */
  private static final Instant MONDAY = Instant.parse("2026-12-06T15:00:00Z");

  private final Member ana = member("Ana", 1);
  private final Member ben = member("Ben", 2);
  private final Member cy = member("Cy", 3);
  private final Club club = club(0, ana, ben, cy);
  private final Standings standings = new Standings(club, MONDAY);
  private int races;

  @Test
  void weeksAndMonthsBeginAtMidnightInTheClubsZone() {
    race(Instant.parse("2026-11-30T14:59:59Z"), ran(ben, 1), ran(ana, 2));
    race(Instant.parse("2026-11-30T15:00:00Z"), ran(ben, 1), ran(ana, 2));
    race(MONDAY.minusMillis(1), ran(ben, 1), ran(ana, 2));
    race(MONDAY, ran(ana, 1), ran(ben, 2));
    assertThat(table(Period.WEEK)).containsExactly("Ana 1/1", "Ben 0/1", "Cy 0/0");
    assertThat(table(Period.MONTH)).containsExactly("Ben 2/3", "Ana 1/3", "Cy 0/0");
    standings.follow(club, MONDAY.plus(Duration.ofDays(7)));
    assertThat(table(Period.WEEK)).allMatch(row -> row.endsWith("0/0"));
    assertThat(table(Period.ALL)).containsExactly("Ben 3/4", "Ana 1/4", "Cy 0/0");
  }

  @Test
  void anAverageOfFiveDropsTheBestAndTheWorstAndBearsOneUnfinishedRace() {
    Stream.of(1_000, null, 2_000, null, 3_000).forEach(this::anaTakes);
    assertThat(anasBests()).containsExactly(new Totals.Best("4x4", 1_000, null));
    Stream.of(4_001, 9_000).forEach(this::anaTakes);
    assertThat(anasBests()).containsExactly(new Totals.Best("4x4", 1_000, 5_334));
    Stream.of(90_000, 90_000).forEach(this::anaTakes);
    assertThat(anasBests()).containsExactly(new Totals.Best("4x4", 1_000, 5_334));
  }

  @Test
  void thoseWhoDidNotFinishTieAndWinNothing() {
    race(MONDAY, ran(ana, null), ran(ben, null));
    assertThat(table(Period.ALL)).containsExactly("Ana 0/1", "Ben 0/1", "Cy 0/0");
    race(MONDAY, ran(cy, 5), ran(ana, null), ran(ben, null));
    assertThat(standings.versus(club, ana)).containsExactly(new Standings.Versus("Cy", "Cy", 0, 1));
    assertThat(standings.history(ana)).hasSize(2).isEqualTo(standings.history(ben));
  }

  @Test
  void aHistoryKeepsItsFirstAndItsLatestPointWithinItsBound() {
    for (int race = 0; race < 1_000; race++) {
      race(MONDAY.plusSeconds(race), ran(ana, 1), ran(ben, 2));
      List<RatingHistory.Point> history = standings.history(ana);
      assertThat(history).hasSizeBetween(Math.min(race + 1, 100), 200).doesNotHaveDuplicates();
      assertThat(history.get(0).at()).isEqualTo(MONDAY.toString());
      assertThat(history.get(history.size() - 1))
          .isEqualTo(
              new RatingHistory.Point(
                  MONDAY.plusSeconds(race).toString(),
                  standings.table(club, Period.ALL).get(0).rating()));
    }
  }

  @Test
  void aChangeToThePastOrAMembersReturnCallsForANewCount() {
    Member gone = member("Di", 4);
    race(MONDAY, ran(gone, 1), ran(ana, 2));
    assertThat(standings.fits(club(0, ana, member("New", 5)))).isTrue();
    assertThat(standings.fits(club(1, ana))).isFalse();
    assertThat(standings.fits(club(0, ana, gone))).isFalse();
  }

  private void anaTakes(Integer timeMs) {
    race(MONDAY, ran(ana, timeMs), ran(ben, null));
  }

  private List<Totals.Best> anasBests() {
    return standings.table(club, Period.ALL).get(0).sizes();
  }

  private void race(Instant at, CountedRace.Result... results) {
    standings.add(new CountedRace(++races, at, new Size(4, 4), true, List.of(results)));
  }

  private List<String> table(Period period) {
    return standings.table(club, period).stream()
        .map(row -> row.name() + " " + row.wins() + "/" + row.races())
        .toList();
  }

  private static CountedRace.Result ran(Member member, Integer timeMs) {
    return new CountedRace.Result(member.racer(), timeMs);
  }

  private static Member member(String name, long racer) {
    return new Member(name, name, ClubRole.MEMBER, racer, Streak.NONE);
  }

  private static Club club(long edition, Member... members) {
    return new Club("id", "Club", ClubCalendar.in(TOKYO), true, edition, List.of(members));
  }
}
