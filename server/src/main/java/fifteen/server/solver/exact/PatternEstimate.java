package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The sum of the distances of groups that share no tile. A slide costs one look in one table. */
final class PatternEstimate implements Estimate {
  /** More steps than any board of 16 cells needs. */
  private static final int DEEPEST = 256;

  /** Where this estimate sees each of the board's cells. */
  private final int[] view;

  private final Group[] groupOfTile;
  private final int[] earlierOrders = new int[DEEPEST];
  private final int[] changes = new int[DEEPEST];
  private int depth;
  private int value;

  /**
   * A square board's mirror image takes as many steps as the board itself, so the same tables give
   * a second bound there.
   */
  static Estimate of(MutableBoard board, List<PatternTable> tables) {
    Grid grid = board.grid();
    var plain = new PatternEstimate(board, tables, cell -> cell);
    return grid.width() == grid.height()
        ? new Larger(plain, new PatternEstimate(board, tables, grid::mirror))
        : plain;
  }

  /** {@code symmetry} is its own inverse. */
  private PatternEstimate(
      MutableBoard board, List<PatternTable> tables, IntUnaryOperator symmetry) {
    view = IntStream.range(0, board.grid().cells()).map(symmetry).toArray();
    groupOfTile = new Group[view.length];
    for (PatternTable table : tables) {
      var group = new Group(table, board, view);
      for (int home : Group.cellsOf(table.pattern().cover())) {
        groupOfTile[view[home] + 1] = group;
      }
      value += group.distance;
    }
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public int trySlide(int tile, int from, int to, int allowed) {
    Group group = groupOfTile[tile];
    int cover = Occupancies.afterSlide(group.cover, view[from], view[to]);
    int order = group.table.pattern().reorder(group.cover, view[from], view[to])[group.order];
    int change = group.table.change(group.distance, cover, view[from], order);
    if (value + change > allowed) {
      return value + change;
    }
    earlierOrders[depth] = group.order;
    changes[depth++] = change;
    group.cover = cover;
    group.order = order;
    group.distance += change;
    value += change;
    return value;
  }

  @Override
  public void undo(int tile, int from, int to) {
    Group group = groupOfTile[tile];
    int change = changes[--depth];
    group.cover = Occupancies.afterSlide(group.cover, view[to], view[from]);
    group.order = earlierOrders[depth];
    group.distance -= change;
    value -= change;
  }

  /** The larger of two bounds. The second is not looked up where the first is already too large. */
  private record Larger(PatternEstimate first, PatternEstimate second) implements Estimate {
    @Override
    public int value() {
      return Math.max(first.value, second.value);
    }

    @Override
    public int trySlide(int tile, int from, int to, int allowed) {
      int bound = first.trySlide(tile, from, to, allowed);
      if (bound <= allowed) {
        bound = Math.max(bound, second.trySlide(tile, from, to, allowed));
        if (bound > allowed) {
          first.undo(tile, from, to);
        }
      }
      return bound;
    }

    @Override
    public void undo(int tile, int from, int to) {
      first.undo(tile, from, to);
      second.undo(tile, from, to);
    }
  }
}
