package fifteen.server.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
  private static final Seed SEED = new Seed("bots");
  private static final Size FIFTEEN = new Size(4, 4);

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({"1,220,2", "2,130,4", "3,100,10", "4,80,20", "5,75,27"})
  void eachLevelPlaysToItsFigures(int level, double meanSteps, double stepsPerSecond) {
    int races = 100;
    double steps = 0;
    double seconds = 0;
    for (int race = 0; race < races; race++) {
      Script script = Bot.script(Course.of(Deal.random(FIFTEEN, SEED, race)), level, random);
      steps += script.length();
      seconds += seconds(script);
    }
    assertThat(steps / races).isCloseTo(meanSteps, withinPercentage(7));
    assertThat(steps / seconds).isCloseTo(stepsPerSecond, withinPercentage(5));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void winsACourseOfEveryShapeWithItsLastStep(int level) {
    int[] sides = {2, 3, 4, 5, 6, 9};
    Course course = course(36, i -> Deal.random(new Size(sides[i / 6], sides[i % 6]), SEED, level));
    assertWins(Bot.script(course, level, random), course);

    Course extremes =
        course(3, i -> Deal.random(new Size(i == 0 ? 2 : 20, i == 1 ? 2 : 20), SEED, level));
    assertWins(Bot.script(extremes, level, random), extremes);
  }

  @Test
  void aWrongTurnThatWinsByLuckEndsTheBoard() {
    Course course = course(500, stage -> Deal.random(new Size(2, 2), SEED, stage));
    assertWins(Bot.script(course, 1, random), course);
  }

  @Test
  void theTopLevelStaysUnderThirtyStepsASecond() {
    for (int race = 0; race < 200; race++) {
      Board board = Deal.walk(new Size(3, 3), SEED, race, 1 + race % 40);
      Script script = Bot.script(Course.of(board), 5, random);
      assertThat(script.length() / seconds(script)).isLessThan(29);
    }
  }

  @Test
  void movesInBurstsBetweenPauses() {
    Script script = Bot.script(Course.of(Deal.random(FIFTEEN, SEED, 0)), 2, random);
    int[] waits =
        IntStream.range(1, script.length())
            .map(i -> script.times().get(i) - script.times().get(i - 1))
            .sorted()
            .toArray();
    assertThat(waits[0]).isPositive();
    assertThat(waits[waits.length - 5]).isGreaterThan(3 * waits[waits.length / 2]);
  }

  @Test
  void finishesTheTopRowBeforeTheSecond() {
    Board board = Deal.random(FIFTEEN, SEED, 0);
    Steps steps = Bot.script(Course.of(board), 3, random).steps();
    int lastInTopRow = 0;
    int lastInSecondRow = 0;
    for (int i = 0; i < steps.length(); i++) {
      board = board.after(steps.get(i)).orElseThrow();
      lastInTopRow = board.gap() / 4 == 0 ? i : lastInTopRow;
      lastInSecondRow = board.gap() / 4 == 1 ? i : lastInSecondRow;
    }
    assertThat(lastInTopRow + 10).isLessThan(lastInSecondRow);
    assertThat(lastInSecondRow + 10).isLessThan(steps.length());
  }

  @Test
  void evenTheSlowestLevelFitsTheLongestRelayInTheStepLimit() {
    Course relay = course(19, i -> Deal.random(new Size(20 - i, 20 - i), SEED, i));
    Script script = Bot.script(relay, 1, random);
    assertThat(script.length()).isLessThanOrEqualTo(Steps.MAX_IN_RACE);
    assertWins(script, relay);
  }

  @Test
  void stopsJustPastTheLimitOnACourseThatNobodyCouldFinish() {
    Course marathon = course(50, i -> Deal.random(new Size(20, 20), SEED, i));
    assertThat(Bot.script(marathon, 5, random).length()).isEqualTo(Steps.MAX_IN_RACE + 1);
  }

  @Test
  void refusesAnUnknownLevel() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bot.script(Course.of(Notation.board("1 2/0 3")), 6, random))
        .withMessageContaining("1 to 5");
  }

  private static Course course(int count, IntFunction<Board> board) {
    return new Course(IntStream.range(0, count).mapToObj(board).toList());
  }

  private static double seconds(Script script) {
    return script.times().get(script.length() - 1) / 1000.0;
  }

  private static void assertWins(Script script, Course course) {
    int played = 0;
    for (Board start : course.boards()) {
      for (Board board = start; !board.isWon(); played++) {
        board = board.after(script.steps().get(played)).orElseThrow();
      }
    }
    assertThat(played).isEqualTo(script.length());
    assertThat(IntStream.range(0, played).map(script.times()::get).toArray()).isSorted();
  }
}
