package fifteen.server.bot;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import fifteen.server.solver.core.MutableBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Plans a computer racer's whole race before it starts. */
public final class Bot {
  private Bot() {}

  /**
   * The steps and times of a bot of {@code level}, 1 to 5. Where its usual play would pass the
   * limit on steps, it uses the beam search instead. Where even that is too long, the script ends
   * one step past the limit, and the bot forfeits as a person would.
   */
  public static Script script(Course course, int level, RandomGenerator random) {
    Level skill = Level.of(level);
    List<Attempt> attempts = attempts(course, board -> HumanMethod.solve(board, skill, random));
    if (length(attempts) > Steps.MAX_IN_RACE) {
      attempts = attempts(course, BeamMethod::solve);
    }

    var steps = new StringBuilder();
    var times = IntStream.builder();
    int now = 0;
    for (Attempt attempt : attempts) {
      steps.append(attempt.steps());
      int start = now;
      for (int time : StepTimes.times(attempt, skill, random)) {
        now = start + time;
        times.add(now);
      }
    }
    int kept = Math.min(steps.length(), Steps.MAX_IN_RACE + 1);
    return new Script(new Steps(steps.substring(0, kept)), times.build().limit(kept).toArray());
  }

  /** One for each board, up to the one that passes the limit on steps. */
  private static List<Attempt> attempts(Course course, Function<MutableBoard, Attempt> method) {
    List<Attempt> attempts = new ArrayList<>();
    for (Board board : course.boards()) {
      if (length(attempts) <= Steps.MAX_IN_RACE) {
        attempts.add(untilWon(board, method.apply(new MutableBoard(board))));
      }
    }
    return attempts;
  }

  /** A wrong turn can win by luck, and the step after a win lands on the course's next board. */
  private static Attempt untilWon(Board start, Attempt attempt) {
    var steps = new Steps(attempt.steps());
    int played = 0;
    for (Board board = start; !board.isWon(); played++) {
      board = board.after(steps.get(played)).orElseThrow();
    }
    return new Attempt(attempt.steps().substring(0, played), attempt.pauses());
  }

  private static int length(List<Attempt> attempts) {
    return attempts.stream().mapToInt(attempt -> attempt.steps().length()).sum();
  }
}
