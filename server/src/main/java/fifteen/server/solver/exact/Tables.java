package fifteen.server.solver.exact;

import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.List;

/** Tables for groups that between them hold each tile of a board once. */
public final class Tables {
  private final List<PatternTable> groups;

  Tables(List<PatternTable> groups) {
    this.groups = groups;
  }

  public IdaStar search(MutableBoard board, Throttle throttle) {
    return new IdaStar(board, PatternEstimate.of(board, groups), throttle);
  }
}
