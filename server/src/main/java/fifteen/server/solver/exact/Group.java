package fifteen.server.solver.exact;

import fifteen.server.solver.core.MutableBoard;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where one table's tiles lie, and how many of their steps that is from home. */
final class Group {
  final PatternTable table;
  int cover;
  int order;
  int distance;

  /** {@code view} says where the table sees each of the board's cells, and is its own inverse. */
  Group(PatternTable table, MutableBoard board, int[] view) {
    this.table = table;
    int[] homeOfTileAt = new int[view.length];
    for (int home : cellsOf(table.pattern().cover())) {
      int cell = view[board.cellOfTileFor(view[home])];
      homeOfTileAt[cell] = home;
      cover |= 1 << cell;
    }
    order = Orders.number(Arrays.stream(cellsOf(cover)).map(cell -> homeOfTileAt[cell]).toArray());
    distance = table.distance(cover, view[board.gap()], order);
  }

  static int[] cellsOf(int mask) {
    return IntStream.range(0, Short.SIZE).filter(cell -> (mask & (1 << cell)) != 0).toArray();
  }
}
