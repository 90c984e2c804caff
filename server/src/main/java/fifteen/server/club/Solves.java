package fifteen.server.club;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One member's best time, and best average of five in a row, on one size of board. */
final class Solves {
  private static final int NONE = Integer.MAX_VALUE;

  private final int[] lastFive = new int[5];
  private int count;
  private int best = NONE;
  private int bestAverage = NONE;

  /** A race that was not finished has no time, and is slower than any that was. */
  void add(@Nullable Integer timeMs) {
    int time = timeMs == null ? NONE : timeMs;
    lastFive[count++ % 5] = time;
    best = Math.min(best, time);
    if (count >= 5) {
      bestAverage = Math.min(bestAverage, average());
    }
  }

  int count() {
    return count;
  }

  @Nullable Integer bestMs() {
    return best == NONE ? null : best;
  }

  @Nullable Integer averageOfFiveMs() {
    return bestAverage == NONE ? null : bestAverage;
  }

  /** The mean of the middle three. */
  private int average() {
    int[] times = lastFive.clone();
    Arrays.sort(times);
    return times[3] == NONE
        ? NONE
        : (int) Math.round(((long) times[1] + times[2] + times[3]) / 3.0);
  }
}
