package fifteen.server.solver.core;

import fifteen.protocol.puzzle.Board;
import java.util.stream.IntStream;

/**
 * A board being solved: it changes in place, remembers its steps, and has cells that are locked
 * because they are done. Between one line and the next, the open cells are a rectangle at the
 * bottom right.
 */
public final class MutableBoard {
  private final Grid grid;
  private final int[] tiles;
  private final int[] cells;
  private final boolean[] locked;
  private final StringBuilder steps = new StringBuilder();

  public MutableBoard(Board board) {
    this(board.width(), board.tiles());
  }

  private MutableBoard(int width, int[] tiles) {
    this.grid = new Grid(width, tiles.length / width);
    this.tiles = tiles;
    this.cells = new int[tiles.length];
    this.locked = new boolean[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      cells[tiles[cell]] = cell;
    }
  }

  public Grid grid() {
    return grid;
  }

  public int tileAt(int cell) {
    return tiles[cell];
  }

  /** Where the tile that belongs at {@code home} is now. */
  public int cellOfTileFor(int home) {
    return cells[home + 1];
  }

  public int gap() {
    return cells[0];
  }

  public boolean isDone(int home) {
    return cellOfTileFor(home) == home;
  }

  public boolean isWon() {
    for (int home = 0; home < tiles.length - 1; home++) {
      if (!isDone(home)) {
        return false;
      }
    }
    return true;
  }

  /** As {@link Grid#gapAfter}, with locked cells as walls. */
  public int gapAfter(int gap, int step) {
    int next = grid.gapAfter(gap, step);
    return next == Grid.NONE || locked[next] ? Grid.NONE : next;
  }

  public void play(int... path) {
    for (int step : path) {
      int gap = gap();
      int next = gapAfter(gap, step);
      tiles[gap] = tiles[next];
      cells[tiles[gap]] = gap;
      tiles[next] = 0;
      cells[0] = next;
      steps.append(Grid.letter(step));
    }
  }

  public int stepCount() {
    return steps.length();
  }

  public String steps() {
    return steps.toString();
  }

  public void lock(int... homes) {
    for (int home : homes) {
      locked[home] = true;
    }
  }

  public int openWidth() {
    return grid.width() - grid.column(corner());
  }

  public int openHeight() {
    return grid.height() - grid.row(corner());
  }

  public int[] topRow() {
    return IntStream.range(corner(), corner() + openWidth()).toArray();
  }

  public int[] leftColumn() {
    return IntStream.iterate(corner(), cell -> cell + grid.width()).limit(openHeight()).toArray();
  }

  /** The open cells that end up holding a tile, in reading order. */
  public int[] openHomes() {
    return IntStream.range(0, tiles.length - 1).filter(cell -> !locked[cell]).toArray();
  }

  /** The open rectangle as a smaller board, whose solutions finish this one. */
  public MutableBoard remainder() {
    int[] homes = openHomes();
    int[] renumbered = new int[tiles.length];
    for (int i = 0; i < homes.length; i++) {
      renumbered[homes[i] + 1] = i + 1;
    }
    IntStream open = IntStream.range(0, tiles.length).filter(cell -> !locked[cell]);
    return new MutableBoard(openWidth(), open.map(cell -> renumbered[tiles[cell]]).toArray());
  }

  private int corner() {
    int cell = 0;
    while (locked[cell]) {
      cell++;
    }
    return cell;
  }
}
