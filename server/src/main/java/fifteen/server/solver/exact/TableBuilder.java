package fifteen.server.solver.exact;

import fifteen.server.solver.core.Pace;
import java.util.Arrays;

/**
 * Fills a {@link PatternTable} by breadth-first search from the goal, a whole row of orders at a
 * time.
 *
 * <p>Footprints of one parity are reached only at even depths, and the rest at odd ones. So a
 * single array holds both the newest layer and the one before it, and the next layer (the newest's
 * neighbours, less the one before) can replace that older one row by row.
 */
final class TableBuilder {
  private static final int ROWS_PER_CHECKPOINT = 32;

  private final Pattern pattern;
  private final Footprints footprints;
  private final int rowWords;
  private final long[] table;
  private final long[] layers;
  private final long[] row;

  private TableBuilder(Pattern pattern) {
    this.pattern = pattern;
    footprints = pattern.footprints();
    rowWords = pattern.rowWords();
    table = new long[pattern.tableWords()];
    layers = new long[pattern.tableWords()];
    row = new long[rowWords];
  }

  static long[] build(Pattern pattern, Pace pace) {
    return new TableBuilder(pattern).build(pace);
  }

  private long[] build(Pace pace) {
    layers[pattern.goalFootprint() * rowWords] = 1;
    int goalParity = footprints.parity(pattern.goalFootprint());
    boolean grew = true;
    for (int depth = 1; grew; depth++) {
      grew = false;
      for (int footprint = 0; footprint < footprints.count(); footprint++) {
        if (footprints.parity(footprint) == ((goalParity + depth) & 1)) {
          grew |= advance(footprint, depth);
        }
        if (footprint % ROWS_PER_CHECKPOINT == 0) {
          pace.checkpoint();
        }
      }
    }
    return table;
  }

  /** Finds this footprint's states at {@code depth}, and says whether there are any. */
  private boolean advance(int footprint, int depth) {
    Arrays.fill(row, 0);
    int cover = footprints.cover(footprint);
    footprints.forEachSlide(footprint, (from, to) -> pullBack(cover, from, to));
    long any = 0;
    long mark = PatternTable.bitFor(depth) == 1 ? -1L : 0;
    for (int word = 0, at = footprint * rowWords; word < rowWords; word++, at++) {
      layers[at] = row[word] & ~layers[at];
      table[at] |= layers[at] & mark;
      any |= layers[at];
    }
    return any != 0;
  }

  /** Adds to the row the orders that this slide takes into the newest layer. */
  private void pullBack(int cover, int from, int to) {
    int neighbour = Footprints.afterSlide(cover, from, to);
    int start = footprints.number(neighbour, from) * rowWords;
    if (Footprints.place(cover, from) == Footprints.place(neighbour, to)) {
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
