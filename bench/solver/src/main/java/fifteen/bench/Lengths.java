package fifteen.bench;

import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Size;
import fifteen.server.solver.Effort;
import fifteen.server.solver.Solver;
import fifteen.server.solver.core.Throttle;
import java.nio.file.Path;
import java.util.List;

/** How short and how quick the solutions of other sizes are. */
final class Lengths {
  private static final List<String> SIZES =
      List.of("3x4", "2x6", "3x5", "2x8", "5x5", "7x7", "10x10", "20x20", "2x20", "20x3");
  private static final int BOARDS = 10;

  private Lengths() {}

  static void report(Path data) {
    var table =
        new Table(
            "Size | Proven | Mean steps | Times the Manhattan distance | Mean s | Longest s",
            "%s | %d of %d | %,.0f | %.2f | %.2f | %.2f");
    var solver = new Solver(data, System.err::println);
    for (String size : SIZES) {
      List<Board> boards = SolverBenchmark.deal(Size.parse(size), BOARDS);
      List<Timed<Solution>> runs = boards.stream().map(board -> solve(solver, board)).toList();
      var steps = runs.stream().mapToInt(run -> run.result().length()).summaryStatistics();
      var seconds = runs.stream().mapToDouble(Timed::seconds).summaryStatistics();
      table.row(
          size,
          runs.stream().filter(run -> run.result().optimal()).count(),
          BOARDS,
          steps.getAverage(),
          (double) steps.getSum() / boards.stream().mapToInt(Board::distance).sum(),
          seconds.getAverage(),
          seconds.getMax());
    }
  }

  private static Timed<Solution> solve(Solver solver, Board board) {
    var run = Timed.of(() -> solver.solve(board, Effort.MAXIMUM, Throttle.NONE));
    if (board.after(run.result().steps()).filter(Board::isWon).isEmpty()) {
      throw new IllegalStateException("The solution does not win " + board);
    }
    return run;
  }
}
