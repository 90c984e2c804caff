package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Ways to split a board's tiles into groups, each of which gets a table. */
final class Partition {
  private Partition() {}

  /** A 4x4 as 7, 7 and 1 tiles. A table for 8 would not fit in 64 MB. */
  static List<Pattern> large() {
    return drawn(new Grid(4, 4), "aaac aaaa bbbb bbb.");
  }

  /** The first group of {@link #large}, with another tile of the top two rows left out. */
  static List<Pattern> regrouped() {
    return drawn(new Grid(4, 4), ".aaa aaaa");
  }

  /** A split whose tables take a fraction of a second to build, for up to 16 cells. */
  static List<Pattern> small(Grid grid) {
    if (grid.width() == 4 && grid.height() == 4) {
      return drawn(grid, "aabb aabb accb ccc.");
    }
    // Bands across the short side, since tiles that pass one another there cost the most.
    int tiles = grid.cells() - 1;
    int groupSize = tiles <= 8 ? 4 : tiles <= 11 ? 6 : 5;
    var drawing = new StringBuilder();
    for (int cell = 0; cell < tiles; cell++) {
      int rank =
          grid.width() > grid.height() ? grid.column(cell) * grid.height() + grid.row(cell) : cell;
      drawing.append((char) ('a' + rank / groupSize));
    }
    return drawn(grid, drawing.toString());
  }

  /** {@code drawing} has a letter for each home, naming its group, or a dot for none. */
  static List<Pattern> drawn(Grid grid, String drawing) {
    String letters = drawing.replace(" ", "");
    Map<Integer, Occupancies> occupancies = new HashMap<>();
    Map<Integer, Orders> orders = new HashMap<>();
    return letters
        .chars()
        .filter(letter -> letter != '.')
        .distinct()
        .map(letter -> cover(letters, letter))
        .mapToObj(
            cover ->
                new Pattern(
                    grid,
                    cover,
                    occupancies.computeIfAbsent(
                        Integer.bitCount(cover), tiles -> new Occupancies(grid, tiles)),
                    orders.computeIfAbsent(Integer.bitCount(cover), Orders::new)))
        .toList();
  }

  private static int cover(String letters, int letter) {
    return IntStream.range(0, letters.length())
        .filter(cell -> letters.charAt(cell) == letter)
        .map(cell -> 1 << cell)
        .sum();
  }
}
