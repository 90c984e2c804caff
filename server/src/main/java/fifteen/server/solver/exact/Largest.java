package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The largest of several bounds. Once one is too large, the rest are not looked up. */
final class Largest implements Estimate {
  private final PatternEstimate[] estimates;

  /**
   * Takes a bound from each partition's tables. A square board's mirror image needs as many steps
   * as the board itself, so there the same tables give a second.
   */
  Largest(MutableBoard board, List<List<PatternTable>> partitions) {
    Grid grid = board.grid();
    List<PatternEstimate> all = new ArrayList<>();
    for (List<PatternTable> tables : partitions) {
      all.add(new PatternEstimate(board, tables, cell -> cell));
      if (grid.width() == grid.height()) {
        all.add(new PatternEstimate(board, tables, grid::mirror));
      }
    }
    estimates = all.toArray(PatternEstimate[]::new);
  }

  @Override
  public int value() {
    return Arrays.stream(estimates).mapToInt(Estimate::value).max().orElseThrow();
  }

  @Override
  public int trySlide(int tile, int from, int to, int allowed) {
    int bound = 0;
    for (int i = 0; i < estimates.length; i++) {
      bound = Math.max(bound, estimates[i].trySlide(tile, from, to, allowed));
      if (bound > allowed) {
        undoFirst(i, tile, from, to);
        break;
      }
    }
    return bound;
  }

  @Override
  public void undo(int tile, int from, int to) {
    undoFirst(estimates.length, tile, from, to);
  }

  private void undoFirst(int count, int tile, int from, int to) {
    for (int i = 0; i < count; i++) {
      estimates[i].undo(tile, from, to);
    }
  }
}
