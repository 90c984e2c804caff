package fifteen.server.bot;

import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import fifteen.server.solver.lines.Placement;
import fifteen.server.solver.lines.Reduction;
import fifteen.server.solver.lines.Tactic;
import java.util.BitSet;

/** Solves in fewer steps than a person could, for courses that would otherwise be too long. */
final class BeamMethod {
  private static final int BEAM_WIDTH = 40;

  private BeamMethod() {}

  static Attempt solve(MutableBoard board) {
    var pauses = new BitSet();
    var reduction = new Reduction(board, Tactic.SWEEPING, BEAM_WIDTH, Throttle.NONE);
    reduction.gather();
    while (board.openWidth() > 2 || board.openHeight() > 2) {
      pauses.set(board.stepCount());
      reduction.finishLine();
    }
    board.play(Placement.path(board, board.openHomes(), 1));
    return new Attempt(board.steps(), pauses);
  }
}
