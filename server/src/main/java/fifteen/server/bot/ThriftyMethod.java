package fifteen.server.bot;

import fifteen.server.solver.core.Pace;
import fifteen.server.solver.core.Workboard;
import fifteen.server.solver.lines.Placement;
import fifteen.server.solver.lines.Reduction;
import fifteen.server.solver.lines.Tactic;
import java.util.BitSet;

/** Solves in fewer steps than a person could, for courses that would otherwise be too long. */
final class ThriftyMethod {
  private static final int BEAM_WIDTH = 40;

  private ThriftyMethod() {}

  static Attempt solve(Workboard board) {
    var pauses = new BitSet();
    var reduction = new Reduction(board, Tactic.SWEEPING, BEAM_WIDTH, Pace.FLAT_OUT);
    reduction.gather();
    while (board.openWidth() > 2 || board.openHeight() > 2) {
      pauses.set(board.stepCount());
      reduction.finishLine();
    }
    board.play(Placement.path(board, board.openHomes(), 1));
    return new Attempt(board.steps(), pauses);
  }
}
