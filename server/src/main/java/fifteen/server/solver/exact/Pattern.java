package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;

/**
 * A group of tiles whose own steps a table counts. A state of the group is an occupancy and an
 * order, and a table has one bit for each: a row of {@link #rowWords} longs for each occupancy.
 *
 * @param cover the tiles' homes, as a bit mask
 */
record Pattern(Grid grid, int cover, Occupancies occupancies, Orders orders) {
  int goalOccupancy() {
    return occupancies.number(cover, grid.cells() - 1);
  }

  int rowWords() {
    return Math.floorDiv(orders.count() + Long.SIZE - 1, Long.SIZE);
  }

  int tableWords() {
    return occupancies.count() * rowWords();
  }

  /** How a slide changes each order, for tiles that cover {@code before}. */
  char[] reorder(int before, int from, int to) {
    int after = Occupancies.afterSlide(before, from, to);
    return orders.carry(Occupancies.place(before, from), Occupancies.place(after, to));
  }
}
