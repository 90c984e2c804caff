package fifteen.server.solver.exact;

import fifteen.server.solver.core.Throttle;
import java.util.Arrays;

/**
 * Fills a {@link PatternTable} by breadth-first search from the goal, a whole row of orders at a
 * time.
 *
 * <p>Occupancies of one parity are reached only at even depths, and the rest at odd ones. So a
 * single array holds both the newest layer and the one before it, and the next layer (the newest's
 * neighbours, less the one before) can replace that older one row by row.
 */
final class TableBuilder {
  private static final int ROWS_PER_CHECKPOINT = 32;

  private final Pattern pattern;
  private final Occupancies occupancies;
  private final int rowWords;
  private final long[] table;
  private final long[] layers;
  private final long[] row;

  private TableBuilder(Pattern pattern) {
    this.pattern = pattern;
    occupancies = pattern.occupancies();
    rowWords = pattern.rowWords();
    table = new long[pattern.tableWords()];
    layers = new long[pattern.tableWords()];
    row = new long[rowWords];
  }

  static long[] build(Pattern pattern, Throttle throttle) {
    return new TableBuilder(pattern).build(throttle);
  }

  private long[] build(Throttle throttle) {
    layers[pattern.goalOccupancy() * rowWords] = 1;
    int goalParity = occupancies.parity(pattern.goalOccupancy());
    boolean grew = true;
    for (int depth = 1; grew; depth++) {
      grew = false;
      for (int occupancy = 0; occupancy < occupancies.count(); occupancy++) {
        if (occupancies.parity(occupancy) == ((goalParity + depth) & 1)) {
          grew |= advance(occupancy, depth);
        }
        if (occupancy % ROWS_PER_CHECKPOINT == 0) {
          throttle.checkpoint();
        }
      }
    }
    return table;
  }

  /** Finds this occupancy's states at {@code depth}, and says whether there are any. */
  private boolean advance(int occupancy, int depth) {
    Arrays.fill(row, 0);
    int cover = occupancies.cover(occupancy);
    occupancies.forEachSlide(occupancy, (from, to) -> pullBack(cover, from, to));
    long any = 0;
    long mark = PatternTable.bitFor(depth) == 1 ? -1L : 0;
    for (int word = 0, at = occupancy * rowWords; word < rowWords; word++, at++) {
      layers[at] = row[word] & ~layers[at];
      table[at] |= layers[at] & mark;
      any |= layers[at];
    }
    return any != 0;
  }

  /** Adds to the row the orders that this slide takes into the newest layer. */
  private void pullBack(int cover, int from, int to) {
    int neighbour = Occupancies.afterSlide(cover, from, to);
    int start = occupancies.number(neighbour, from) * rowWords;
    if (Occupancies.place(cover, from) == Occupancies.place(neighbour, to)) {
      for (int word = 0; word < rowWords; word++) {
        row[word] |= layers[start + word];
      }
      return;
    }
    char[] back = pattern.reorder(neighbour, to, from);
    for (int word = 0; word < rowWords; word++) {
      for (long bits = layers[start + word]; bits != 0; bits &= bits - 1) {
        int order = back[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
        row[order >>> 6] |= 1L << order;
      }
    }
  }
}
