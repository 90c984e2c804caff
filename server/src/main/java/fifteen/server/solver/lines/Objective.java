package fifteen.server.solver.lines;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import java.util.Arrays;

/**
 * What a {@link Beam} optimises: to fill a line, if it is given one, while bringing every other
 * tile nearer home. A position's score is its disorder plus a pull on the gap; lower is better.
 *
 * <p>Disorder sums a power of each tile's distance from home. Unlike plain distance, that rewards
 * moving a far tile at a near one's expense, so there is nearly always a way down.
 *
 * <p>A position is the tile in each cell, followed by the cell of each of the line's tiles.
 */
final class Objective {
  /** The pull for each cell between the gap and the line's next tile. */
  private static final int APPROACH = 12;

  /** The pull for each tile that the line still lacks. */
  private static final int LACK = 60;

  /** The pull of a finished line, which outweighs any disorder. */
  private static final int REACHED = Integer.MIN_VALUE / 2;

  private final MutableBoard board;
  private final Grid grid;
  private final int[] line;
  private final int[] placeInLine;
  private final int[] weights;
  private final int[] gapShares;

  /** By the rows and columns between a tile and its home, indexed as cells are. */
  private final double[] disorders;

  Objective(MutableBoard board, Tactic tactic, int... line) {
    this.board = board;
    this.grid = board.grid();
    this.line = line;
    placeInLine = new int[grid.cells()];
    Arrays.fill(placeInLine, Grid.NONE);
    for (int place = 0; place < line.length; place++) {
      placeInLine[line[place] + 1] = place;
    }
    weights = new int[grid.cells()];
    Arrays.setAll(weights, this::weight);
    disorders = new double[grid.cells()];
    Arrays.setAll(disorders, apart -> tactic.disorder(grid.row(apart), grid.column(apart)));
    gapShares = line.length == 0 && tactic.chargesGap() ? gapShares() : new int[grid.cells()];
  }

  static int positionLength(Grid grid) {
    return grid.cells() + Math.min(grid.width(), grid.height());
  }

  static boolean isReached(int score) {
    return score < REACHED / 2;
  }

  /** Writes the board as it stands, as the first position. */
  void write(short[] positions) {
    for (int cell = 0; cell < grid.cells(); cell++) {
      positions[cell] = (short) board.tileAt(cell);
    }
    for (int place = 0; place < line.length; place++) {
      positions[grid.cells() + place] = (short) board.cellOfTileFor(line[place]);
    }
  }

  void slide(short[] positions, int start, int from, int to) {
    short tile = positions[start + from];
    positions[start + to] = tile;
    if (placeInLine[tile] != Grid.NONE) {
      positions[start + grid.cells() + placeInLine[tile]] = (short) to;
    }
  }

  /** The disorder of the board as it stands. */
  int disorder() {
    int sum = 0;
    for (int home = 0; home < grid.cells() - 1; home++) {
      sum += share(board.cellOfTileFor(home), home);
    }
    return sum;
  }

  int disorderChange(int tile, int from, int to) {
    return share(to, tile - 1) - share(from, tile - 1);
  }

  /** The pull in the position that a slide from {@code from} to {@code to} would make. */
  int pull(short[] positions, int start, int from, int to) {
    for (int place = 0; place < line.length; place++) {
      int before = positions[start + grid.cells() + place];
      int cell = before == from ? to : before;
      if (cell != line[place]) {
        return APPROACH * grid.distance(from, cell) + LACK * (line.length - place);
      }
    }
    return line.length == 0 ? gapShares[from] : REACHED;
  }

  /** Homes far from the last corner count for more, so that the work ends in that corner. */
  private int weight(int home) {
    int rowsAway = grid.height() - 1 - grid.row(home);
    int columnsAway = grid.width() - 1 - grid.column(home);
    return 3 + Math.max(rowsAway, columnsAway) / 4;
  }

  /**
   * The share that an average tile would have in each cell. Tiles in corners are the furthest from
   * home, so unless the gap is charged this, it runs to a corner and stays.
   */
  private int[] gapShares() {
    long[] sums = new long[grid.cells()];
    for (int cell = 0; cell < grid.cells(); cell++) {
      for (int home = 0; home < grid.cells() - 1; home++) {
        sums[cell] += share(cell, home);
      }
    }
    double scale = (double) disorder() / Arrays.stream(sums).sum();
    return Arrays.stream(sums).mapToInt(sum -> (int) (sum * scale)).toArray();
  }

  private int share(int cell, int home) {
    int rows = Math.abs(grid.row(cell) - grid.row(home));
    int columns = Math.abs(grid.column(cell) - grid.column(home));
    return (int) (weights[home] * disorders[rows * grid.width() + columns]);
  }
}
