package fifteen.server.cli;

import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.server.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Print a board's solution: its length, optimal or found, and its steps.")
final class SolveCommand extends Subcommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "BOARD",
      description =
          "Such as \"1 2 3/4 5 6/7 0 8\", or a scramble such as \"D R2 D L\". Without it, standard input is read.")
  List<String> words = new ArrayList<>();

  @Option(names = "--each", description = "Solve the board on each line of standard input.")
  boolean each;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Give up a board's proof after this long, and print the best solution found.")
  @Nullable Double seconds;

  @Mixin BoardOptions boards = new BoardOptions();
  @Mixin DataOption data = new DataOption();

  private final AtomicInteger solved = new AtomicInteger();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (each && !words.isEmpty()) {
      throw new BadInputException("--each reads standard input, as in: solve --each < boards.txt");
    }
    if (seconds != null && (seconds.isNaN() || seconds < 0)) {
      throw new BadInputException("--seconds is 0 or more.");
    }
    // A bad size is refused here, or it would be blamed on a line of the input.
    boards.scrambleSize();
    if (words.isEmpty() && StandardStream.INPUT.isTerminal()) {
      err().println(each ? "Type a board on each line." : "Type a board, then Ctrl-D.");
    }
    var progress = ProgressLine.onTerminalOnly(err());
    var solver = new Solver(data.folder(), warning -> progress.print(err(), warning));
    try (var answers = new InOrder<String>(answer -> progress.print(out(), answer))) {
      if (each) {
        var input = new BoardInput(System.in, boards);
        // System.out hides its errors, and a reader such as head may have gone.
        for (Optional<Board> next = input.nextLine();
            next.isPresent() && !System.out.checkError();
            next = input.nextLine()) {
          Board board = next.get();
          answers.add(() -> solve(solver, board, progress));
        }
      } else {
        Board board =
            words.isEmpty()
                ? new BoardInput(System.in, boards).whole()
                : boards.read(String.join(" ", words));
        answers.add(() -> solve(solver, board, progress));
      }
    }
    return 0;
  }

  private String solve(Solver solver, Board board, ProgressLine progress) {
    var solving = new Solving(solver, board, steps -> progress.update(() -> status(solver, steps)));
    Solution solution = seconds == null ? solving.best() : solving.bestWithin(seconds);
    solved.incrementAndGet();
    String kind = solution.optimal() ? "optimal" : "found";
    return (solution.length() + " " + kind + " " + boards.asWritten(solution.steps())).strip();
  }

  private String status(Solver solver, int fewestSteps) {
    if (solver.isBuildingTables()) {
      return "Building the tables for 4x4, which later runs reuse";
    }
    return each
        ? "Solving, " + solved.get() + " done"
        : "Solving: it needs at least " + fewestSteps + " steps";
  }
}
