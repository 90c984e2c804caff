package fifteen.server.series;

import fifteen.protocol.message.Handicap;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Handicaps that should bring everyone to the finish together. A faster player gets as many boards
 * as fit into the common time, and waits out what is left of it at the start.
 */
public final class EvenOut {
  /** How many of a player's latest times count. */
  public static final int TIMES_USED = 8;

  private static final int LONGEST_WAIT_MS = 20_000;
  private static final int WAIT_UNIT_MS = 500;

  private EvenOut() {}

  /** {@code times} has each player's recent times for one board, and none of its lists is empty. */
  public static Map<String, Handicap> handicaps(Map<String, List<Integer>> times) {
    var paces = new HashMap<String, Double>();
    times.forEach((id, recent) -> paces.put(id, mean(recent)));
    double common = commonTime(paces.values(), luckOfSlowest(times.values()));
    var handicaps = new HashMap<String, Handicap>();
    paces.forEach((id, pace) -> handicaps.put(id, handicap(pace, common)));
    return handicaps;
  }

  /**
   * The slowest player has one board, so their time varies most, and beats their mean in half of
   * all races however many run. Among three or more, the others must aim at one of their better
   * times.
   */
  private static double luckOfSlowest(Collection<List<Integer>> times) {
    List<Integer> slowest = Collections.max(times, Comparator.comparingDouble(EvenOut::mean));
    double mean = mean(slowest);
    double spread = slowest.stream().mapToDouble(ms -> Math.abs(ms - mean)).average().orElseThrow();
    return times.size() < 3 ? 0 : spread / 2;
  }

  private static double mean(List<Integer> times) {
    return Math.max(1, times.stream().mapToInt(ms -> ms).average().orElseThrow());
  }

  /** The slowest player's time, or a little more if that spares someone else a long wait. */
  private static double commonTime(Collection<Double> paces, double lessMs) {
    double slowest = Collections.max(paces) - lessMs;
    return IntStream.rangeClosed(0, LONGEST_WAIT_MS / WAIT_UNIT_MS)
        .mapToObj(units -> slowest + units * WAIT_UNIT_MS)
        .min(
            Comparator.comparingDouble(
                common -> paces.stream().mapToDouble(pace -> excessWait(pace, common)).sum()))
        .orElseThrow();
  }

  private static double excessWait(double pace, double common) {
    return common < pace ? 0 : Math.max(0, common % pace - LONGEST_WAIT_MS);
  }

  private static Handicap handicap(double pace, double common) {
    if (common < pace) {
      return Handicap.NONE;
    }
    int boards = (int) Math.min(Handicap.MAX_BOARDS, common / pace);
    double waitMs = common - boards * pace;
    if (waitMs > LONGEST_WAIT_MS && boards < Handicap.MAX_BOARDS) {
      // Whichever is nearer: the longest wait, or one more board.
      return waitMs - LONGEST_WAIT_MS < pace - waitMs
          ? new Handicap(boards, LONGEST_WAIT_MS)
          : new Handicap(boards + 1, 0);
    }
    return new Handicap(
        boards,
        (int) Math.min(Handicap.MAX_DELAY_MS, Math.round(waitMs / WAIT_UNIT_MS) * WAIT_UNIT_MS));
  }
}
