package fifteen.server.cli;

import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.server.solver.Effort;
import fifteen.server.solver.Solver;
import fifteen.server.solver.core.Throttle;
import java.util.function.IntConsumer;

/** The work on one board for {@code solve}, which reports its progress and may be timed. */
final class Solving implements Throttle {
  private static final class OutOfTime extends RuntimeException {}

  private final Solver solver;
  private final Board board;
  private final IntConsumer progress;
  private final long start = System.nanoTime();
  private double allowedSeconds = Double.POSITIVE_INFINITY;
  private int fewestSteps;

  /** {@code progress} often hears the fewest steps that the board could still need. */
  Solving(Solver solver, Board board, IntConsumer progress) {
    this.solver = solver;
    this.board = board;
    this.progress = progress;
    fewestSteps = board.distance();
  }

  Solution best() {
    return solver.solve(board, Effort.MAXIMUM, this);
  }

  /** Always finishes a quick first answer, and then tries for a proof while there is time. */
  Solution bestWithin(double seconds) {
    Solution quick = solver.solve(board, Effort.QUICK, this);
    if (quick.optimal() || !Solver.improvesWithEffort(board)) {
      return quick;
    }
    allowedSeconds = seconds;
    try {
      return best();
    } catch (OutOfTime e) {
      return quick;
    }
  }

  @Override
  public void checkpoint() {
    if ((System.nanoTime() - start) / 1e9 >= allowedSeconds) {
      throw new OutOfTime();
    }
    progress.accept(fewestSteps);
  }

  @Override
  public void needsAtLeast(int steps) {
    fewestSteps = Math.max(fewestSteps, steps);
  }
}
