package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;

/**
 * Adds a transposition table to an estimate, for one search of a square board of up to 16 cells. It
 * refuses a position that the search has entered before, itself or mirrored, with as many steps to
 * spare: had a shortest solution led through it, the search would have ended there.
 */
final class Transpositions implements Estimate {
  private static final int INDEX_BITS = 20;
  private static final int TILE_BITS = 4;

  /** With fewer steps to spare than this, searching a position again is cheaper than a look-up. */
  private static final int LEAST_SLACK = 4;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Estimate estimate;
  private final Grid grid;
  private final long[] positions = new long[1 << INDEX_BITS];
  private final byte[] allowances = new byte[1 << INDEX_BITS];
  private long position;
  private long mirrored;

  Transpositions(MutableBoard board, Estimate estimate) {
    this.estimate = estimate;
    grid = board.grid();
    for (int home = 0; home < grid.cells() - 1; home++) {
      toggle(home + 1, board.cellOfTileFor(home));
    }
  }

  @Override
  public int value() {
    return estimate.value();
  }

  @Override
  public int trySlide(int tile, int from, int to, int allowed) {
    int bound = estimate.trySlide(tile, from, to, allowed);
    if (bound > allowed) {
      return bound;
    }
    toggle(tile, from);
    toggle(tile, to);
    if (allowed - bound >= LEAST_SLACK && !enter(Math.min(position, mirrored), allowed)) {
      undo(tile, from, to);
      return allowed + 1;
    }
    return bound;
  }

  @Override
  public void undo(int tile, int from, int to) {
    estimate.undo(tile, from, to);
    toggle(tile, from);
    toggle(tile, to);
  }

  /** Records the visit and says whether it is news. A slot keeps the visit that allowed most. */
  private boolean enter(long key, int allowed) {
    int slot = (int) ((key * GOLDEN_RATIO) >>> (Long.SIZE - INDEX_BITS));
    if (allowances[slot] >= allowed && positions[slot] == key) {
      return false;
    }
    if (allowances[slot] <= allowed) {
      positions[slot] = key;
      allowances[slot] = (byte) allowed;
    }
    return true;
  }

  private void toggle(int tile, int cell) {
    position ^= (long) tile << (TILE_BITS * cell);
    mirrored ^= (grid.mirror(tile - 1) + 1L) << (TILE_BITS * grid.mirror(cell));
  }
}
