package fifteen.server.solver.exact;

import fifteen.server.solver.core.Pace;
import fifteen.server.solver.core.Workboard;
import java.util.List;

/** Tables for groups that between them hold each tile of a board once. */
public final class Tables {
  private final List<PatternTable> groups;

  Tables(List<PatternTable> groups) {
    this.groups = groups;
  }

  public IdaStar search(Workboard board, Pace pace) {
    return new IdaStar(board, PatternEstimate.of(board, groups), pace);
  }
}
