package fifteen.server.bot;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.lines.Placement;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Solves as people do: row by row, then the last two rows by columns, with some wrong turns. */
final class HumanMethod {
  /** On more open cells than this, tiles are too far apart to plan for several together. */
  private static final int CELLS_IN_VIEW = 20;

  private static final int LONGEST_SLIP = 3;

  private final MutableBoard board;
  private final Level level;
  private final RandomGenerator random;
  private final BitSet pauses = new BitSet();

  private HumanMethod(MutableBoard board, Level level, RandomGenerator random) {
    this.board = board;
    this.level = level;
    this.random = random;
  }

  static Attempt solve(MutableBoard board, Level level, RandomGenerator random) {
    return new HumanMethod(board, level, random).solve();
  }

  private Attempt solve() {
    while (board.openHeight() > 2) {
      fill(board.topRow());
    }
    // Those who plan a whole row also know the last two columns by heart.
    int lastColumns = level.tilesAtOnce() > 2 ? 3 : 2;
    while (board.openWidth() > lastColumns) {
      fill(board.leftColumn());
    }
    place(board.openHomes(), level.weight());
    return new Attempt(board.steps(), pauses);
  }

  private void fill(int[] line) {
    boolean inView = board.openWidth() * board.openHeight() <= CELLS_IN_VIEW;
    int done = 0;
    while (done < line.length) {
      int[] homes = Placement.group(line, done, inView ? level.tilesAtOnce() : 1);
      place(homes, inView ? weight(homes) : Placement.GREEDY);
      board.lock(homes);
      done += homes.length;
    }
  }

  /** A careful plan for five tiles would take too long to find. */
  private double weight(int[] homes) {
    return homes.length > 4 ? Math.max(level.weight(), 2.5) : level.weight();
  }

  private void place(int[] homes, double weight) {
    pauses.set(board.stepCount());
    for (int step : Placement.path(board, homes, weight)) {
      if (random.nextDouble() < level.slipChance()) {
        slip(step, 1 + random.nextInt(LONGEST_SLIP));
      }
      board.play(step);
    }
  }

  /** Goes any way but {@code avoided} for a few steps, notices, and comes back. */
  private void slip(int avoided, int length) {
    int[] ways =
        IntStream.range(0, Grid.STEPS)
            .filter(step -> step != avoided && board.gapAfter(board.gap(), step) != Grid.NONE)
            .toArray();
    if (length == 0 || ways.length == 0) {
      pauses.set(board.stepCount());
      return;
    }
    int step = ways[random.nextInt(ways.length)];
    board.play(step);
    slip(Grid.reverse(step), length - 1);
    board.play(Grid.reverse(step));
  }
}
