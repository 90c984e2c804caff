package fifteen.server.solver.core;

import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Step;

/**
 * A board's geometry, laid out for inner loops. Cells count from 0 in reading order, so a tile's
 * home is the cell before its number. Steps count from 0 in the order U, D, L, R.
 */
public final class Grid {
  public static final int STEPS = 4;

  /** No cell, or no step. */
  public static final int NONE = -1;

  private static final Step[] BY_NUMBER = Step.values();

  private final int width;
  private final int height;
  private final int[] rows;
  private final int[] columns;
  private final int[] gapsAfter;

  public Grid(int width, int height) {
    this.width = width;
    this.height = height;
    rows = new int[width * height];
    columns = new int[width * height];
    gapsAfter = new int[width * height * STEPS];
    var size = new Size(width, height);
    for (int cell = 0; cell < width * height; cell++) {
      rows[cell] = cell / width;
      columns[cell] = cell % width;
      for (int step = 0; step < STEPS; step++) {
        gapsAfter[cell * STEPS + step] = BY_NUMBER[step].source(size, cell);
      }
    }
  }

  /** The step that undoes {@code step}. The reverse of {@link #NONE} equals no step. */
  public static int reverse(int step) {
    return step ^ 1;
  }

  public static char letter(int step) {
    return BY_NUMBER[step].letter();
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int cells() {
    return rows.length;
  }

  public int row(int cell) {
    return rows[cell];
  }

  public int column(int cell) {
    return columns[cell];
  }

  /** The cell whose tile {@code step} slides into {@code gap}, or {@link #NONE} at an edge. */
  public int gapAfter(int gap, int step) {
    return gapsAfter[gap * STEPS + step];
  }

  public int distance(int from, int to) {
    return Math.abs(rows[from] - rows[to]) + Math.abs(columns[from] - columns[to]);
  }

  /** The cell's image in the main diagonal of a square board. */
  public int mirror(int cell) {
    return columns[cell] * width + rows[cell];
  }
}
