package fifteen.server.solver.lines;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import java.util.Arrays;
import java.util.HashSet;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Brings a few tiles home through the open cells, by weighted A*. It sees only those tiles and the
 * gap, so the search is small, and it needs no special cases for corners.
 */
public final class Placement {
  /** A weight that heads straight for the goal, which keeps a search quick on any board. */
  public static final double GREEDY = 6;

  private static final int CELL_BITS = 9;
  private static final int CELL_MASK = (1 << CELL_BITS) - 1;

  /** {@code cells} packs where the gap is, then where each tile is. */
  private record Node(long cells, int length, int score, int step, @Nullable Node parent)
      implements Comparable<Node> {
    @Override
    public int compareTo(Node other) {
      return score != other.score ? score - other.score : other.length - length;
    }
  }

  private final MutableBoard board;
  private final int[] homes;
  private final double weight;

  private Placement(MutableBoard board, int[] homes, double weight) {
    this.board = board;
    this.homes = homes;
    this.weight = weight;
  }

  /**
   * Steps that fill {@code homes}, of which there are at most six.
   *
   * @param weight 1 for about the fewest steps; more for a longer answer, found sooner
   */
  public static int[] path(MutableBoard board, int[] homes, double weight) {
    return new Placement(board, homes, weight).search();
  }

  /**
   * The next homes of {@code line} to fill together: about {@code size} of them, from {@code
   * start}. A line's last tile cannot enter without moving its neighbour, so it is never left
   * alone.
   */
  public static int[] group(int[] line, int start, int size) {
    int end = start + size >= line.length - 1 ? line.length : start + size;
    return Arrays.copyOfRange(line, start, end);
  }

  private int[] search() {
    long start = board.gap();
    long goal = 0;
    for (int i = 0; i < homes.length; i++) {
      start = with(start, i + 1, board.cellOfTileFor(homes[i]));
      goal = with(goal, i + 1, homes[i]);
    }
    var open = new PriorityQueue<Node>();
    var seen = new HashSet<Long>();
    open.add(new Node(start, 0, 0, Grid.NONE, null));
    while (with(open.element().cells, 0, 0) != goal) {
      Node node = open.remove();
      for (int step = 0; step < Grid.STEPS; step++) {
        int gap = board.gapAfter(cell(node.cells, 0), step);
        if (gap == Grid.NONE || step == Grid.reverse(node.step)) {
          continue;
        }
        long cells = slide(node.cells, gap);
        int length = node.length + 1;
        if (seen.add(spread(cells))) {
          open.add(new Node(cells, length, length + estimate(cells), step, node));
        }
      }
    }
    return stepsTo(open.element());
  }

  private long slide(long cells, int newGap) {
    for (int i = 1; i <= homes.length; i++) {
      if (cell(cells, i) == newGap) {
        return with(with(cells, i, cell(cells, 0)), 0, newGap);
      }
    }
    return with(cells, 0, newGap);
  }

  /** The tiles' distance from home, and the gap's from the nearest of them that must move. */
  private int estimate(long cells) {
    int distance = 0;
    int approach = Integer.MAX_VALUE;
    for (int i = 0; i < homes.length; i++) {
      int cell = cell(cells, i + 1);
      if (cell != homes[i]) {
        distance += board.grid().distance(cell, homes[i]);
        approach = Math.min(approach, board.grid().distance(cell, cell(cells, 0)) - 1);
      }
    }
    return distance == 0 ? 0 : (int) (weight * distance + Math.min(weight, 2) * approach);
  }

  private static int[] stepsTo(Node last) {
    int[] steps = new int[last.length];
    for (Node node = last; node.parent != null; node = node.parent) {
      steps[node.length - 1] = node.step;
    }
    return steps;
  }

  /** A one-to-one scrambling: packed cells collide badly under {@link Long#hashCode}. */
  private static long spread(long cells) {
    return cells * 0x9E3779B97F4A7C15L;
  }

  private static int cell(long cells, int index) {
    return (int) (cells >>> (index * CELL_BITS)) & CELL_MASK;
  }

  private static long with(long cells, int index, int cell) {
    int shift = index * CELL_BITS;
    return (cells & ~((long) CELL_MASK << shift)) | ((long) cell << shift);
  }
}
