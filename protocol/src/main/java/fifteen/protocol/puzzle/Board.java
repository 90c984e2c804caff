package fifteen.protocol.puzzle;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import fifteen.protocol.reason.Reason;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tiles on a grid, with 0 for the gap. Immutable. */
public final class Board implements GivenBoard {
  private final Size size;
  private final short[] tiles;
  private final int gap;
  private final int distance;

  private Board(Size size, short[] tiles, int gap, int distance) {
    this.size = size;
    this.tiles = tiles;
    this.gap = gap;
    this.distance = distance;
  }

  /** The board with these tiles, row by row, whether or not it can be solved. */
  public static Board of(Size size, int... tiles) {
    requireEachTileOnce(size, tiles);
    var packed = new short[tiles.length];
    int gap = 0;
    int distance = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      packed[cell] = (short) tiles[cell];
      if (tiles[cell] == 0) {
        gap = cell;
      } else {
        distance += size.apart(cell, tiles[cell] - 1);
      }
    }
    return new Board(size, packed, gap, distance);
  }

  public static Board won(Size size) {
    return of(size, IntStream.rangeClosed(1, size.cells()).map(n -> n % size.cells()).toArray());
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Board fromJson(String text) {
    return BoardReader.read(Labelled.of(text));
  }

  @Override
  public Board resolve(Size scrambleSize) {
    return this;
  }

  public Size size() {
    return size;
  }

  public int width() {
    return size.width();
  }

  public int height() {
    return size.height();
  }

  public int tileAt(int cell) {
    return tiles[cell];
  }

  /** A copy of the tiles, row by row. */
  public int[] tiles() {
    var copy = new int[tiles.length];
    Arrays.setAll(copy, this::tileAt);
    return copy;
  }

  /** The cell that holds no tile. */
  public int gap() {
    return gap;
  }

  /** The Manhattan distance: how far all tiles are from home, a floor for any solution's length. */
  public int distance() {
    return distance;
  }

  public boolean isWon() {
    return distance == 0;
  }

  /**
   * Each step is one swap and moves the gap by one cell, so the swaps that would sort a solvable
   * board have the same parity as the gap's way home.
   */
  public boolean isSolvable() {
    var seen = new boolean[tiles.length];
    int swaps = 0;
    for (int start = 0; start < tiles.length; start++) {
      for (int cell = home(start); !seen[cell] && cell != start; cell = home(cell)) {
        seen[cell] = true;
        swaps++;
      }
      seen[start] = true;
    }
    return swaps % 2 == size.apart(gap, tiles.length - 1) % 2;
  }

  /** The board after {@code step}, or empty where no tile can slide that way. */
  public Optional<Board> after(Step step) {
    int source = step.source(size, gap);
    if (source < 0) {
      return Optional.empty();
    }
    short[] moved = tiles.clone();
    moved[gap] = tiles[source];
    moved[source] = 0;
    int change = size.apart(gap, home(source)) - size.apart(source, home(source));
    return Optional.of(new Board(size, moved, source, distance + change));
  }

  /** The board after all of {@code steps}, or empty where any of them is illegal. */
  public Optional<Board> after(Steps steps) {
    Optional<Board> board = Optional.of(this);
    for (int i = 0; i < steps.length() && board.isPresent(); i++) {
      board = board.get().after(steps.get(i));
    }
    return board;
  }

  /** With the contents of two cells exchanged, as no step could do. */
  Board swapped(int cell, int other) {
    int[] swapped = tiles();
    swapped[cell] = tiles[other];
    swapped[other] = tiles[cell];
    return of(size, swapped);
  }

  /** Half round and numbered from the other end, which takes a goal with the gap first to ours. */
  Board turned() {
    int cells = tiles.length;
    int[] turned = new int[cells];
    Arrays.setAll(turned, cell -> (cells - tiles[cells - 1 - cell]) % cells);
    return of(size, turned);
  }

  /** Where the tile that is now at {@code cell} belongs. */
  int home(int cell) {
    return (tiles[cell] == 0 ? tiles.length : tiles[cell]) - 1;
  }

  private static void requireEachTileOnce(Size size, int[] tiles) {
    if (tiles.length != size.cells()) {
      throw new BadInputException(Reason.WRONG_CELL_COUNT, size, size.cells(), tiles.length);
    }
    var counts = new int[tiles.length];
    for (int tile : tiles) {
      if (tile < 0 || tile >= tiles.length) {
        throw new BadInputException(Reason.NO_SUCH_TILE, size, tile, tiles.length - 1);
      }
      counts[tile]++;
    }
    int doubled = -1;
    int missing = -1;
    for (int tile = tiles.length - 1; tile >= 0; tile--) {
      doubled = counts[tile] > 1 ? tile : doubled;
      missing = counts[tile] == 0 ? tile : missing;
    }
    if (doubled == 0) {
      throw new BadInputException(Reason.GAP_DOUBLED, missing);
    }
    if (missing == 0) {
      throw new BadInputException(Reason.GAP_MISSING, doubled);
    }
    if (doubled > 0) {
      throw new BadInputException(Reason.TILE_DOUBLED, doubled, missing);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && size.equals(board.size)
        && Arrays.equals(tiles, board.tiles);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(tiles) + size.width();
  }

  /** The one form that is ever written: {@code 1 2 3/4 5 6/7 8 0}. */
  @JsonValue
  @Override
  public String toString() {
    var text = new StringBuilder().append(tiles[0]);
    for (int cell = 1; cell < tiles.length; cell++) {
      text.append(cell % size.width() == 0 ? '/' : ' ').append(tiles[cell]);
    }
    return text.toString();
  }
}
