package fifteen.server.solver.exact;

import fifteen.server.solver.core.MutableBoard;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The sum of the distances of groups that share no tile. A slide costs one look in one table. */
final class PatternEstimate implements Estimate {
  /** More steps than any board of 16 cells needs. */
  private static final int DEEPEST = 256;

  private static final class Group {
    final PatternTable table;
    int cover;
    int order;
    int distance;

    Group(PatternTable table) {
      this.table = table;
    }
  }

  /** Where this estimate sees each of the board's cells. */
  private final int[] view;

  private final Group[] groupOfTile;
  private final int[] earlierOrders = new int[DEEPEST];
  private final int[] changes = new int[DEEPEST];
  private int depth;
  private int value;

  /** {@code symmetry} is its own inverse. */
  PatternEstimate(MutableBoard board, List<PatternTable> tables, IntUnaryOperator symmetry) {
    view = IntStream.range(0, board.grid().cells()).map(symmetry).toArray();
    groupOfTile = new Group[view.length];
    int[] homeOfTileAt = new int[view.length];
    for (PatternTable table : tables) {
      var group = new Group(table);
      for (int home : cellsOf(table.pattern().cover())) {
        int cell = view[board.cellOfTileFor(view[home])];
        groupOfTile[view[home] + 1] = group;
        homeOfTileAt[cell] = home;
        group.cover |= 1 << cell;
      }
      group.order =
          Orders.number(Arrays.stream(cellsOf(group.cover)).map(c -> homeOfTileAt[c]).toArray());
      group.distance = table.distance(group.cover, view[board.gap()], group.order);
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

  private static int[] cellsOf(int mask) {
    return IntStream.range(0, Short.SIZE).filter(cell -> (mask & (1 << cell)) != 0).toArray();
  }
}
