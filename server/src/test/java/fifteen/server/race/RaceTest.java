package fifteen.server.race;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Ranking;
import fifteen.protocol.record.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
  private static final Course TWO_STEPS = Course.of(Notation.board("1 2 3/4 5 6/0 7 8"));

  private final Racer ana = person("ana", TWO_STEPS);
  private final Racer ben = person("ben", TWO_STEPS);

  @Test
  void aWinningStepIsMovedSolvedAndThenPlaced() {
    var race = new Race(Rules.of(Settings.DEFAULT), List.of(ana, ben));

    assertThat(race.move(ana, 0, new Steps("LL"), null, 400))
        .containsExactly(new RaceEvent.Moved(ana, 2), new RaceEvent.Solved(ana));
    assertThat(race.advance(400)).containsExactly(new RaceEvent.Placed(ana, 1, 400));
    assertThat(race.advance(120_399)).isEmpty();
    assertThat(race.advance(120_400)).containsExactly(new RaceEvent.Ended(List.of(ana, ben)));
  }

  @Test
  void eachRacerFollowsTheirOwnCourse() {
    Racer cy = person("cy", Course.of(Notation.board("1 2/0 3")));
    var race = new Race(Rules.of(Settings.DEFAULT), List.of(ana, cy));

    race.move(ana, 0, new Steps("L"), null, 100);
    race.move(cy, 0, new Steps("L"), null, 200);

    assertThat(race.advance(200)).containsExactly(new RaceEvent.Placed(cy, 1, 200));
  }

  @Test
  void scriptsArePlayedInOrderOfTimeHoweverLateTheRaceIsWoken() {
    Racer slow = bot("slow", 100, 900);
    Racer fast = bot("fast", 200, 300);
    var rules =
        new Rules(
            Ranking.fastestFirst(Racer::lastStepMs),
            new Ending(Ending.NEVER, 0, false),
            Visibility.EVERY_STEP,
            0);

    List<RaceEvent> events = new Race(rules, List.of(slow, fast)).advance(5_000);

    assertThat(events)
        .endsWith(new RaceEvent.Placed(fast, 1, 300), new RaceEvent.Ended(List.of(fast, slow)));
    assertThat(slow.seq()).isOne();
  }

  private static Racer person(String name, Course course) {
    return new Racer(new Entrant.Human(name, new Name(name), null), course, null);
  }

  private static Racer bot(String name, int... times) {
    return new Racer(
        new Entrant.Bot(name, new Name(name), new Script(new Steps("LL"), times)), TWO_STEPS, null);
  }
}
