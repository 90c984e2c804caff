package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;

/**
 * A group of tiles whose own steps a table counts. A state of the group is a footprint and an
 * order, and a table has one bit for each: a row of {@link #rowWords} longs for each footprint.
 *
 * @param cover the tiles' homes, as a bit mask
 */
record Pattern(Grid grid, int cover, Footprints footprints, Orders orders) {
  int goalFootprint() {
    return footprints.number(cover, grid.cells() - 1);
  }

  int rowWords() {
    return Math.floorDiv(orders.count() + Long.SIZE - 1, Long.SIZE);
  }

  int tableWords() {
    return footprints.count() * rowWords();
  }

  /** How a slide changes each order, for tiles that cover {@code before}. */
  char[] reorder(int before, int from, int to) {
    int after = Footprints.afterSlide(before, from, to);
    return orders.carry(Footprints.place(before, from), Footprints.place(after, to));
  }
}
