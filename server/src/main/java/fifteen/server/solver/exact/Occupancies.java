package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import java.util.Arrays;

/**
 * Numbers the ways that a group of tiles can lie on a board of up to 16 cells, leaving aside which
 * tile is which. An occupancy is the cells they cover, as a bit mask, and the pocket of other cells
 * that holds the gap. The gap moves within its pocket for free, since other groups pay for that.
 */
final class Occupancies {
  private static final int CELL_BITS = 4;

  private final Grid grid;
  private final char[] numbers;
  private final char[] covers;
  private final char[] pockets;

  Occupancies(Grid grid, int tiles) {
    this.grid = grid;
    int masks = 1 << grid.cells();
    numbers = new char[masks << CELL_BITS];
    char[] foundCovers = new char[masks];
    char[] foundPockets = new char[masks];
    int count = 0;
    for (int cover = 0; cover < masks; cover++) {
      int free = Integer.bitCount(cover) == tiles ? (masks - 1) & ~cover : 0;
      while (free != 0) {
        int pocket = flood(Integer.numberOfTrailingZeros(free), cover, 0);
        for (int rest = pocket; rest != 0; rest &= rest - 1) {
          numbers[(cover << CELL_BITS) | Integer.numberOfTrailingZeros(rest)] = (char) count;
        }
        foundCovers[count] = (char) cover;
        foundPockets[count++] = (char) pocket;
        free &= ~pocket;
      }
    }
    covers = Arrays.copyOf(foundCovers, count);
    pockets = Arrays.copyOf(foundPockets, count);
  }

  int count() {
    return covers.length;
  }

  int number(int cover, int gap) {
    return numbers[(cover << CELL_BITS) | gap];
  }

  int cover(int occupancy) {
    return covers[occupancy];
  }

  /** 0 or 1, and changed by every slide: the covered dark squares of a chessboard, mod 2. */
  int parity(int occupancy) {
    int sum = 0;
    for (int rest = covers[occupancy]; rest != 0; rest &= rest - 1) {
      sum += grid.distance(0, Integer.numberOfTrailingZeros(rest));
    }
    return sum & 1;
  }

  interface Slide {
    void accept(int from, int to);
  }

  /** Offers each slide of a covered cell's tile into the gap's pocket. */
  void forEachSlide(int occupancy, Slide slide) {
    for (int rest = pockets[occupancy]; rest != 0; rest &= rest - 1) {
      int to = Integer.numberOfTrailingZeros(rest);
      for (int step = 0; step < Grid.STEPS; step++) {
        int from = grid.gapAfter(to, step);
        if (from != Grid.NONE && (covers[occupancy] & (1 << from)) != 0) {
          slide.accept(from, to);
        }
      }
    }
  }

  static int afterSlide(int cover, int from, int to) {
    return cover ^ (1 << from) ^ (1 << to);
  }

  /** How many covered cells come before {@code cell} in reading order. */
  static int place(int cover, int cell) {
    return Integer.bitCount(cover & ((1 << cell) - 1));
  }

  private int flood(int cell, int cover, int reached) {
    if (cell == Grid.NONE || ((cover | reached) & (1 << cell)) != 0) {
      return reached;
    }
    int pocket = reached | (1 << cell);
    for (int step = 0; step < Grid.STEPS; step++) {
      pocket = flood(grid.gapAfter(cell, step), cover, pocket);
    }
    return pocket;
  }
}
