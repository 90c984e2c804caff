package fifteen.server.solver;

import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import fifteen.server.solver.exact.IdaStar;
import fifteen.server.solver.exact.SmallTables;
import fifteen.server.solver.exact.StoredTables;
import fifteen.server.solver.exact.Tables;
import fifteen.server.solver.lines.Reduction;
import fifteen.server.solver.lines.Tactic;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/**
 * Solves any board: by proof where the budget allows, and otherwise by shrinking it until what is
 * left can be proven. Threads may share one. It reads and builds nothing until a board needs it.
 */
public final class Solver {
  private static final Size FIFTEEN = new Size(4, 4);

  /** Up to this many cells, a proof is always quick. */
  private static final int ALWAYS_PROVEN_CELLS = 12;

  /** For a proof that is worth trying but not waiting for. */
  private static final long BRIEF_BUDGET = 2_000_000;

  /** Hardly any shuffle of a 4x4 takes more, so the deep search's table is seldom built. */
  private static final long BUDGET_BEFORE_DEEP_SEARCH = 3_000_000;

  private final SmallTables small = new SmallTables();
  private final StoredTables stored;
  private final StoredTables regrouped;
  private final LongAdder nodes = new LongAdder();

  /**
   * Keeps its tables under {@code dataFolder}.
   *
   * @param warnings hears why, if it cannot
   */
  public Solver(Path dataFolder, Consumer<String> warnings) {
    Path folder = dataFolder.resolve("solver");
    stored = new StoredTables(folder, warnings);
    regrouped = StoredTables.regrouped(folder, warnings);
  }

  public Solution solve(Board board, Effort effort, Throttle throttle) {
    if (!board.isSolvable()) {
      throw new IllegalArgumentException("This board cannot be solved: " + board);
    }
    var work = new MutableBoard(board);
    Optional<int[]> shortest =
        board.size().equals(FIFTEEN) ? proveFifteen(work, effort, throttle) : prove(work, throttle);
    if (shortest.isEmpty()) {
      List<Tactic> tactics = Tactic.forCells(board.size().cells());
      int beamWidth = beamWidth(board.size()) / tactics.size();
      return tactics.stream()
          .map(tactic -> shrink(new MutableBoard(board), tactic, beamWidth, throttle))
          .min(Comparator.comparingInt(Solution::length))
          .orElseThrow();
    }
    work.play(shortest.get());
    return solution(work, true);
  }

  /** Whether solving with more than {@link Effort#QUICK} could give a better answer. */
  public static boolean improvesWithEffort(Board board) {
    return board.size().equals(FIFTEEN);
  }

  /** Whether the large tables for 4x4 are at hand. */
  public boolean hasTables() {
    return stored.ifBuilt().isPresent();
  }

  public void buildTables(Throttle throttle) {
    stored.get(throttle);
  }

  public boolean isBuildingTables() {
    return stored.isBuilding() || regrouped.isBuilding();
  }

  /** The positions that all proofs so far have generated. */
  public long nodes() {
    return nodes.sum();
  }

  private Optional<int[]> proveFifteen(MutableBoard board, Effort effort, Throttle throttle) {
    Optional<Tables> ready = stored.ifBuilt();
    if (effort == Effort.QUICK) {
      Tables tables = ready.orElseGet(() -> small.of(board.grid()));
      return run(tables.search(board, throttle), effort.nodes());
    }
    Optional<int[]> easy = ready.isPresent() ? Optional.empty() : prove(board, throttle);
    if (easy.isPresent()) {
      return easy;
    }
    Tables tables = stored.get(throttle);
    return run(tables.search(board, throttle), BUDGET_BEFORE_DEEP_SEARCH)
        .or(() -> run(tables.deepSearch(board, regrouped.get(throttle), throttle), effort.nodes()));
  }

  private Optional<int[]> prove(MutableBoard board, Throttle throttle) {
    int cells = board.grid().cells();
    if (cells > SmallTables.MOST_CELLS) {
      return run(IdaStar.withoutTables(board, throttle), BRIEF_BUDGET);
    }
    long budget = cells <= ALWAYS_PROVEN_CELLS ? Long.MAX_VALUE : BRIEF_BUDGET;
    return run(small.of(board.grid()).search(board, throttle), budget);
  }

  /** Finishes lines until what is left can be proven. */
  private Solution shrink(MutableBoard board, Tactic tactic, int beamWidth, Throttle throttle) {
    var reduction = new Reduction(board, tactic, beamWidth, throttle);
    reduction.gather();
    Optional<int[]> rest = Optional.empty();
    while (rest.isEmpty()) {
      reduction.finishLine();
      var left = new Size(board.openWidth(), board.openHeight());
      if (left.cells() <= ALWAYS_PROVEN_CELLS || left.equals(FIFTEEN)) {
        // What the remainder needs is no news about the whole board.
        rest = prove(board.remainder(), () -> throttle.checkpoint());
      }
    }
    board.play(rest.get());
    return solution(board, false);
  }

  /** Solutions grow as the cells times the sides, so this gives each size about the same time. */
  private static int beamWidth(Size size) {
    return Math.min(8_000, 3_000_000 / (size.cells() * (size.width() + size.height())));
  }

  private static Solution solution(MutableBoard won, boolean optimal) {
    var steps = new Steps(withoutUndoing(won.steps()));
    return new Solution(steps.length(), optimal, steps);
  }

  private Optional<int[]> run(IdaStar search, long budget) {
    Optional<int[]> steps = search.run(budget);
    nodes.add(search.nodes());
    return steps;
  }

  /** Where one stage of a solution meets the next, a step may undo the one before. */
  private static String withoutUndoing(String steps) {
    var kept = new StringBuilder();
    for (int i = 0; i < steps.length(); i++) {
      int last = kept.length() - 1;
      if (last >= 0 && kept.charAt(last) == Step.of(steps.charAt(i)).reverse().letter()) {
        kept.setLength(last);
      } else {
        kept.append(steps.charAt(i));
      }
    }
    return kept.toString();
  }
}
