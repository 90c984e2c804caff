package fifteen.server.solver.exact;

import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.List;
import java.util.stream.Stream;

/** Tables for groups that share no tile. To search with, they must hold every tile of the board. */
public final class Tables {
  private final List<PatternTable> groups;

  Tables(List<PatternTable> groups) {
    this.groups = groups;
  }

  public IdaStar search(MutableBoard board, Throttle throttle) {
    return new IdaStar(board, new Largest(board, List.of(groups)), throttle);
  }

  /**
   * A search of a square board that costs more to start and more for each position, but visits far
   * fewer. {@code regrouped} splits the tiles of some of these groups another way.
   */
  public IdaStar deepSearch(MutableBoard board, Tables regrouped, Throttle throttle) {
    int replaced = regrouped.groups.stream().mapToInt(table -> table.pattern().cover()).sum();
    Stream<PatternTable> kept =
        groups.stream().filter(table -> (table.pattern().cover() & replaced) == 0);
    List<PatternTable> second = Stream.concat(regrouped.groups.stream(), kept).toList();
    var estimate = new Transpositions(board, new Largest(board, List.of(groups, second)));
    return new IdaStar(board, estimate, throttle);
  }
}
