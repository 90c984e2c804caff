package fifteen.server.solver.exact;

import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.List;

/** Tables for groups that share no tile. To search with, they must hold every tile of the board. */
public final class Tables {
  private final List<PatternTable> groups;

  Tables(List<PatternTable> groups) {
    this.groups = groups;
  }

  public IdaStar search(MutableBoard board, Throttle throttle) {
    return new IdaStar(board, PatternEstimate.of(board, groups), throttle);
  }

  /**
   * A search of a square board that costs more to start and more for each position, but visits far
   * fewer. {@code regrouped} has one group, which can stand in for the first of these and shares no
   * tile with the last.
   */
  public IdaStar deepSearch(MutableBoard board, Tables regrouped, Throttle throttle) {
    var estimate =
        new DeepEstimate(
            board, groups.get(0), regrouped.groups.get(0), groups.get(groups.size() - 1));
    return new IdaStar(board, estimate, throttle);
  }
}
