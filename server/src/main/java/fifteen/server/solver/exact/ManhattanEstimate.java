package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;

/** The tiles' distances from home, summed: weak, but it needs no table and fits any size. */
final class ManhattanEstimate implements Estimate {
  private final Grid grid;
  private int value;

  ManhattanEstimate(MutableBoard board) {
    grid = board.grid();
    for (int home = 0; home < grid.cells() - 1; home++) {
      value += grid.distance(board.cellOfTileFor(home), home);
    }
  }

  @Override
  public int value() {
    return value;
  }

  @Override
  public int trySlide(int tile, int from, int to, int allowed) {
    int after = value + change(tile, from, to);
    if (after <= allowed) {
      value = after;
    }
    return after;
  }

  @Override
  public void undo(int tile, int from, int to) {
    value -= change(tile, from, to);
  }

  private int change(int tile, int from, int to) {
    return grid.distance(to, tile - 1) - grid.distance(from, tile - 1);
  }
}
