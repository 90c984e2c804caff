package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.Optional;
import java.util.stream.IntStream;

/** One search for a shortest solution, by iterative deepening. It allocates nothing per node. */
public final class IdaStar {
  private static final int NODES_PER_CHECKPOINT = 1 << 13;

  /** Longer solutions than this cannot be proven anyway, and the search recurses once a step. */
  private static final int DEEPEST = 250;

  private final Grid grid;
  private final int[] tiles;
  private final int startGap;
  private final Estimate estimate;
  private final Throttle throttle;
  private final int[] path = new int[DEEPEST];
  private long budget;
  private long nodes;
  private int length;

  IdaStar(MutableBoard board, Estimate estimate, Throttle throttle) {
    this.grid = board.grid();
    this.tiles = IntStream.range(0, grid.cells()).map(board::tileAt).toArray();
    this.startGap = board.gap();
    this.estimate = estimate;
    this.throttle = throttle;
  }

  /** A search with no tables, for a board of any size that is nearly won. */
  public static IdaStar withoutTables(MutableBoard board, Throttle throttle) {
    return new IdaStar(board, new ManhattanEstimate(board), throttle);
  }

  /** The fewest steps that win, or empty where finding them takes over {@code nodeBudget} nodes. */
  public Optional<int[]> run(long nodeBudget) {
    budget = nodeBudget;
    if (estimate.value() == 0) {
      return Optional.of(new int[0]);
    }
    // Every estimate has the parity of the true length, so odd increases can be skipped.
    for (length = estimate.value(); length <= DEEPEST && nodes < budget; length += 2) {
      throttle.needsAtLeast(length);
      if (search(startGap, Grid.NONE, length)) {
        return Optional.of(IntStream.of(path).limit(length).toArray());
      }
    }
    return Optional.empty();
  }

  /** The positions generated so far. */
  public long nodes() {
    return nodes;
  }

  private boolean search(int gap, int lastStep, int left) {
    for (int step = 0; step < Grid.STEPS; step++) {
      int from = grid.gapAfter(gap, step);
      if (from == Grid.NONE || step == Grid.reverse(lastStep)) {
        continue;
      }
      if (nodes >= budget) {
        return false;
      }
      if ((++nodes & (NODES_PER_CHECKPOINT - 1)) == 0) {
        throttle.checkpoint();
      }
      int tile = tiles[from];
      if (estimate.trySlide(tile, from, gap, left - 1) >= left) {
        continue;
      }
      tiles[gap] = tile;
      if (left == 1 || search(from, step, left - 1)) {
        path[length - left] = step;
        return true;
      }
      tiles[from] = tile;
      estimate.undo(tile, from, gap);
    }
    return false;
  }
}
