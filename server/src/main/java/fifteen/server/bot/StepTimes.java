package fifteen.server.bot;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Times an attempt: a look at the board, then bursts of steps between pauses. */
final class StepTimes {
  /** How far one board's pace strays from the level's. The top level stays under 30 a second. */
  private static final double FORM = 0.06;

  /** The share of a board's time that is always left for moving, however few its steps. */
  private static final double LEAST_MOVING_SHARE = 0.85;

  /** A typical pause, in steps' worth of time. */
  private static final double PAUSE = 3;

  private StepTimes() {}

  /** When each step is played, in milliseconds after the board appears. */
  static int[] times(Attempt attempt, Level level, RandomGenerator random) {
    double[] beats = new double[attempt.steps().length()];
    for (int i = 0; i < beats.length; i++) {
      // Tiles that slide the same way go in one stroke.
      boolean sameStroke = i > 0 && attempt.steps().charAt(i) == attempt.steps().charAt(i - 1);
      beats[i] = (sameStroke ? 0.6 : 1) * random.nextDouble(0.75, 1.25);
      if (i > 0 && attempt.pauses().get(i)) {
        beats[i] += PAUSE * Math.exp(random.nextGaussian(0, 0.5));
      }
    }
    double pace = level.stepsPerSecond() * random.nextDouble(1 - FORM, 1 + FORM);
    double totalMs = 1000 * beats.length / pace;
    double now = level.reactionMs() * random.nextDouble(1, 1.4);
    double movingMs = Math.max(totalMs - now, totalMs * LEAST_MOVING_SHARE);
    double beatMs = movingMs / Arrays.stream(beats).sum();

    int[] times = new int[beats.length];
    for (int i = 0; i < beats.length; i++) {
      now += beats[i] * beatMs;
      times[i] = (int) Math.ceil(now);
    }
    return times;
  }
}
