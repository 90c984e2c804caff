package fifteen.bench;

import fifteen.protocol.puzzle.Board;
import fifteen.server.solver.core.Grid;
import java.util.Arrays;

/**
 * IDA* at 4x4 with Manhattan distance and linear conflicts, written to be fast so that the
 * comparison is fair: both are updated with each step, from small tables, with no allocation.
 */
final class Baseline {
  private static final int SIDE = 4;
  private static final int CELLS = SIDE * SIDE;
  private static final int DIGIT_BITS = 3;
  private static final Grid GRID = new Grid(SIDE, SIDE);

  /**
   * The extra steps that a line's conflicts force, by its key. A key has a digit for each cell: 0
   * unless the tile there belongs in this line, and otherwise its place in the line, from 1.
   */
  private final int[] conflicts = new int[1 << (SIDE * DIGIT_BITS)];

  // By tile and cell.
  private final int[] distances = new int[CELLS * CELLS];
  private final int[] rowDigits = new int[CELLS * CELLS];
  private final int[] columnDigits = new int[CELLS * CELLS];

  private final int[] rowKeys = new int[SIDE];
  private final int[] columnKeys = new int[SIDE];
  private int[] tiles = new int[CELLS];
  private long nodes;

  Baseline() {
    Arrays.setAll(conflicts, key -> 2 * mustLeave(key, 0));
    for (int tile = 1; tile < CELLS; tile++) {
      int row = row(tile - 1);
      int column = column(tile - 1);
      for (int cell = 0; cell < CELLS; cell++) {
        int index = tile * CELLS + cell;
        distances[index] = GRID.distance(cell, tile - 1);
        rowDigits[index] = row(cell) == row ? digit(column, column(cell)) : 0;
        columnDigits[index] = column(cell) == column ? digit(row, row(cell)) : 0;
      }
    }
  }

  int shortestLength(Board board) {
    tiles = board.tiles();
    Arrays.fill(rowKeys, 0);
    Arrays.fill(columnKeys, 0);
    for (int cell = 0; cell < CELLS; cell++) {
      toggle(tiles[cell], cell);
    }
    int estimate = board.distance();
    for (int line = 0; line < SIDE; line++) {
      estimate += conflicts[rowKeys[line]] + conflicts[columnKeys[line]];
    }
    int length = estimate;
    while (!search(board.gap(), Grid.NONE, estimate, length)) {
      length += 2;
    }
    return length;
  }

  long nodes() {
    return nodes;
  }

  private boolean search(int gap, int lastGap, int estimate, int left) {
    if (estimate == 0) {
      return true;
    }
    for (int step = 0; step < Grid.STEPS; step++) {
      int from = GRID.gapAfter(gap, step);
      if (from == Grid.NONE || from == lastGap) {
        continue;
      }
      nodes++;
      int tile = tiles[from];
      int after = estimate + distances[tile * CELLS + gap] - distances[tile * CELLS + from];
      // A slide changes the conflicts only of the lines that it leaves and enters.
      after +=
          column(from) == column(gap)
              ? rowChange(tile, from) + rowChange(tile, gap)
              : columnChange(tile, from) + columnChange(tile, gap);
      if (after < left) {
        slide(tile, from, gap);
        if (search(from, gap, after, left - 1)) {
          return true;
        }
        slide(tile, gap, from);
      }
    }
    return false;
  }

  private int rowChange(int tile, int cell) {
    int key = rowKeys[row(cell)];
    return conflicts[key ^ rowDigits[tile * CELLS + cell]] - conflicts[key];
  }

  private int columnChange(int tile, int cell) {
    int key = columnKeys[column(cell)];
    return conflicts[key ^ columnDigits[tile * CELLS + cell]] - conflicts[key];
  }

  private void slide(int tile, int from, int to) {
    tiles[to] = tile;
    toggle(tile, from);
    toggle(tile, to);
  }

  /** Adds the tile to its cell's row and column, or takes it out. */
  private void toggle(int tile, int cell) {
    rowKeys[row(cell)] ^= rowDigits[tile * CELLS + cell];
    columnKeys[column(cell)] ^= columnDigits[tile * CELLS + cell];
  }

  private static int row(int cell) {
    return cell >> 2;
  }

  private static int column(int cell) {
    return cell & 3;
  }

  private static int digit(int homePlace, int place) {
    return (homePlace + 1) << (place * DIGIT_BITS);
  }

  /** The fewest tiles that must leave a line for the rest to ascend from above {@code floor}. */
  private static int mustLeave(int key, int floor) {
    if (key == 0) {
      return 0;
    }
    int first = key & ((1 << DIGIT_BITS) - 1);
    int rest = key >> DIGIT_BITS;
    int ifItLeaves = Integer.signum(first) + mustLeave(rest, floor);
    return first > floor ? Math.min(ifItLeaves, mustLeave(rest, first)) : ifItLeaves;
  }
}
