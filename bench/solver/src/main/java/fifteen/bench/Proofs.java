package fifteen.bench;

import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.server.solver.Effort;
import fifteen.server.solver.Solver;
import fifteen.server.solver.core.Throttle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Shortest solutions at 4x4: the solver on one thread, beside the {@link Baseline}. */
final class Proofs {
  private Proofs() {}

  static void report(Path data, List<Board> boards, boolean withBaseline) throws IOException {
    reportTables(data);

    var table =
        new Table(
            boards.size() + " boards | Steps | Nodes a board | Seconds | CPU seconds",
            "%s | %,d | %,d | %.2f | %.2f");
    var solver = new Solver(data, System.err::println);
    var ours = Timed.of(() -> boards.stream().map(board -> provenLength(solver, board)).toList());
    row(table, "Solver, reading its tables first", ours, solver.nodes());
    if (withBaseline) {
      var baseline = new Baseline();
      var theirs = Timed.of(() -> boards.stream().map(baseline::shortestLength).toList());
      if (!theirs.result().equals(ours.result())) {
        throw new IllegalStateException("The solver and the baseline disagree on a length.");
      }
      row(table, "Manhattan distance and linear conflicts", theirs, baseline.nodes());
      double ratio = theirs.cpuSeconds() / ours.cpuSeconds();
      System.out.printf(Locale.ROOT, "%nThe solver is %.0f times faster, by CPU time.%n", ratio);
    }
  }

  private static void reportTables(Path data) throws IOException {
    var built =
        Timed.of(
            () -> {
              new Solver(data, System.err::println).buildTables(Throttle.NONE);
              return data;
            });
    try (Stream<Path> files = Files.walk(data)) {
      long bytes = files.filter(Files::isRegularFile).mapToLong(f -> f.toFile().length()).sum();
      System.out.printf(
          Locale.ROOT, "Tables: %.1f MB, built in %.1f s.%n", bytes / 1e6, built.seconds());
    }
  }

  private static int provenLength(Solver solver, Board board) {
    Solution solution = solver.solve(board, Effort.MAXIMUM, Throttle.NONE);
    if (!solution.optimal() || board.after(solution.steps()).filter(Board::isWon).isEmpty()) {
      throw new IllegalStateException("No proven solution of " + board);
    }
    return solution.length();
  }

  private static void row(Table table, String name, Timed<List<Integer>> lengths, long nodes) {
    int steps = lengths.result().stream().mapToInt(Integer::intValue).sum();
    long nodesEach = nodes / lengths.result().size();
    table.row(name, steps, nodesEach, lengths.seconds(), lengths.cpuSeconds());
  }
}
