package fifteen.server.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;

class DailyBoardTest {
  private static final LocalDate DAY = LocalDate.parse("2026-03-29");

  @Test
  void theSeedNeedsTheServersSecretTheClubAndTheDay() {
    assertThat(
            List.of(
                DailyBoard.setup("secret", "club", DAY),
                DailyBoard.setup("other", "club", DAY),
                DailyBoard.setup("secret", "other", DAY),
                DailyBoard.setup("secret", "club", DAY.plusDays(1))))
        .doesNotHaveDuplicates();
  }

  @Test
  void aDayEndsAtLocalMidnightAndACountdownMayCrossIt() {
    var paris = ClubCalendar.in(ZoneId.of("Europe/Paris"));
    Instant midnight = Instant.parse("2026-03-29T22:00:00Z");
    assertThat(paris.endOf(DAY)).isEqualTo(midnight);
    assertThat(paris.dateAt(midnight.minusMillis(1))).isEqualTo(DAY);
    assertThat(paris.dateAt(midnight)).isEqualTo(DAY.plusDays(1));
    assertThat(DailyBoard.isInTime(paris, DAY, midnight.plusSeconds(3))).isTrue();
    assertThat(DailyBoard.isInTime(paris, DAY, midnight.plusSeconds(60))).isFalse();
  }

  @Test
  void aMoveToTheWestKeepsTheDateUntilTheNewZoneHasPassedIt() {
    Instant now = Instant.parse("2026-03-28T12:00:00Z");
    ClubCalendar moved =
        ClubCalendar.in(ZoneId.of("Pacific/Kiritimati"))
            .movedTo(ZoneId.of("Pacific/Honolulu"), now);
    assertThat(moved.dateAt(now)).isEqualTo(DAY);
    assertThat(moved.dateAt(Instant.parse("2026-03-30T09:59:59Z"))).isEqualTo(DAY);
    assertThat(moved.dateAt(Instant.parse("2026-03-30T10:00:00Z"))).isEqualTo(DAY.plusDays(1));
  }

  @Test
  void aStreakStandsUntilAWholeDayIsMissed() {
    Streak two = Streak.NONE.played(DAY).played(DAY.plusDays(1));
    assertThat(two.daysOn(DAY.plusDays(2))).isEqualTo(2);
    assertThat(two.daysOn(DAY.plusDays(3))).isZero();
    assertThat(two.played(DAY.plusDays(3)).days()).isOne();
  }
}
