package fifteen.server.race;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import fifteen.server.race.RaceEvent.Ended;
import fifteen.server.race.RaceEvent.Placed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FairTimeTest {
  private static final Course ONE_STEP = Course.of(Notation.board("1 2/0 3"));
  private static final Steps WIN = new Steps("L");

  private final Racer near = person("near");
  private final Racer far = person("far");

  @Test
  void aFinishIsHeldUntilNobodyCanBeatIt() {
    Race race = race(Settings.DEFAULT, 250);

    race.move(near, 0, WIN, null, 1_100);

    assertThat(race.nextDueMs()).isEqualTo(1_350);
    assertThat(race.advance(1_349)).isEmpty();
    assertThat(race.advance(1_350)).containsExactly(new Placed(near, 1, 1_100));
  }

  @ParameterizedTest
  @CsvSource({
    "400, 1250, far, 1000",
    "400, 1349, far, 1099",
    "100, 1199, far, 1099",
    "0, 1101, near, 1101"
  })
  void theEarlierTimeWinsAndNotTheEarlierArrival(
      int creditMs, int farArrivesMs, String winner, int farTimeMs) {
    Race race = race(Settings.DEFAULT.with(Setting.LAG_CREDIT_MS, creditMs), 250);
    race.move(near, 0, WIN, null, 1_100);
    race.advance(farArrivesMs);

    race.move(far, 0, WIN, null, farArrivesMs);
    race.advance(farArrivesMs);

    assertThat(race.racer(winner).place()).isOne();
    assertThat(far.timeMs()).isEqualTo(farTimeMs);
  }

  @Test
  void theEarlierArrivalBreaksATie() {
    Race race = race(Settings.DEFAULT, 250);
    race.move(near, 0, WIN, null, 1_000);
    race.move(far, 0, WIN, null, 1_250);

    assertThat(race.advance(1_250))
        .startsWith(new Placed(near, 1, 1_000), new Placed(far, 2, 1_000));
  }

  @Test
  void theCreditIsFixedByTheFirstStepAndIsNoMoreThanItsArrival() {
    Race race = race(Settings.DEFAULT, 250);
    race.move(far, 0, new Steps("D"), null, 40);
    race.measured("far", 400);
    race.move(far, 1, new Steps("UL"), null, 1_000);

    assertThat(far.lagMs()).isEqualTo(40);
    assertThat(far.playedSince(0).times().toArray()).containsExactly(0, 960, 960);
  }

  @Test
  void theTimeLimitIsEachRacersOwn() {
    Race race = race(Settings.DEFAULT.with(Setting.TIME_LIMIT_SECONDS, 1), 250);

    assertThat(race.advance(1_200)).isEmpty();
    assertThat(race.move(near, 0, WIN, null, 1_200)).isEmpty();
    race.move(far, 0, WIN, null, 1_200);

    assertThat(race.advance(1_200))
        .containsExactly(new Placed(far, 1, 950), new Ended(List.of(far, near)));
  }

  @Test
  void theGraceRunsWhileTheWinnersFinishIsHeld() {
    Racer late = person("late");
    var race =
        new Race(
            Rules.of(Settings.DEFAULT.with(Setting.GRACE_SECONDS, 0)), List.of(near, late, far));
    race.measured("far", 400);
    race.move(near, 0, WIN, null, 1_000);

    assertThat(race.move(late, 0, WIN, null, 1_300)).isEmpty();
  }

  @Test
  void withNoOutageAnOwnClockCountsForNothing() {
    Race race = race(Settings.DEFAULT, 0);
    race.move(near, 0, WIN, 5, 800);

    assertThat(race.advance(800)).containsExactly(new Placed(near, 1, 800));
  }

  @Test
  void afterAnOutageOwnClocksDecideAndNothingIsSettledForFiveSeconds() {
    Race race =
        Race.restored(
            Rules.of(Settings.DEFAULT.with(Setting.TIME_LIMIT_SECONDS, 3)), List.of(near, far));
    race.serverCameBack(10_000);
    race.measured("far", 250);

    race.move(near, 0, WIN, 2_500, 10_100);
    assertThat(race.advance(14_900)).isEmpty();
    race.move(far, 0, WIN, 1_500, 14_900);

    assertThat(race.advance(14_999)).isEmpty();
    assertThat(race.advance(15_000))
        .startsWith(new Placed(far, 1, 1_500), new Placed(near, 2, 2_500));
  }

  @ParameterizedTest
  @CsvSource({"5, 10100, 700", "99000, 10100, 10100", "900, 15000, 15000"})
  void anOwnClockCountsOnlyBetweenTheLastStoredStepAndThePresentAndOnlyAtFirst(
      int ownMs, int arrivesMs, int timeMs) {
    var played = List.of(new Script(new Steps("D"), new int[] {700}));
    Racer ana = near.restored(played, Status.RACING, null, 0);
    Race race = Race.restored(Rules.of(Settings.DEFAULT), List.of(ana));
    race.serverCameBack(10_000);

    race.move(ana, 1, new Steps("UL"), ownMs, arrivesMs);

    assertThat(race.advance(15_000)).startsWith(new Placed(ana, 1, timeMs));
  }

  @Test
  void anOwnClockUndoesNoPlaceThatWasGivenBeforeTheOutage() {
    var played = List.of(new Script(WIN, new int[] {2_000}));
    Racer winner = near.restored(played, Status.FINISHED, 1, 0);
    Race race = Race.restored(Rules.of(Settings.DEFAULT), List.of(winner, far));
    race.serverCameBack(10_000);

    race.move(far, 0, WIN, 100, 10_100);

    assertThat(race.advance(15_000)).startsWith(new Placed(far, 2, 2_000));
  }

  private Race race(Settings settings, int farRoundTripMs) {
    var race = new Race(Rules.of(settings), List.of(near, far));
    race.measured("far", farRoundTripMs);
    return race;
  }

  private static Racer person(String name) {
    return new Racer(new Entrant.Human(name, new Name(name), null), ONE_STEP, null);
  }
}
