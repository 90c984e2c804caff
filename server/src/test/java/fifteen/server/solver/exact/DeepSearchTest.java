package fifteen.server.solver.exact;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.server.solver.Exhaustive;
import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** With small groups, whose weak bounds leave the transposition table much to do. */
class DeepSearchTest {
  private static final Grid THREE = new Grid(3, 3);
  private static final Grid FOUR = new Grid(4, 4);

  @Test
  void noBoundExceedsTheTrueDistanceAndEverySolutionIsShortest() {
    List<PatternTable> groups = tables(THREE, "aac aab bb");
    List<PatternTable> regrouped = tables(THREE, ".aa aa");
    var boards = new ArrayList<>(Exhaustive.distances(new Size(3, 3), 99).entrySet());
    for (int i = boards.size() - 1; i >= 0; i -= 1500) {
      Map.Entry<Board, Integer> known = boards.get(i);
      var board = new MutableBoard(known.getKey());
      var estimate = new DeepEstimate(board, groups.get(0), regrouped.get(0), groups.get(2));
      assertThat(estimate.value()).isBetween(known.getKey().distance(), known.getValue());
      assertThat(new IdaStar(board, estimate, Throttle.NONE).run(Long.MAX_VALUE).orElseThrow())
          .hasSize(known.getValue());
    }
  }

  @Test
  void findsThePlainSearchsSolutionsOfAFifteen() {
    var tables = new Tables(tables(FOUR, "aaac aadd bbbd bbd"));
    var regrouped = new Tables(tables(FOUR, ".aaa aa"));
    for (int stage = 0; stage < 20; stage++) {
      var board = new MutableBoard(Deal.walk(new Size(4, 4), new Seed("deep"), stage, 44));
      assertThat(tables.deepSearch(board, regrouped, Throttle.NONE).run(Long.MAX_VALUE))
          .contains(tables.search(board, Throttle.NONE).run(Long.MAX_VALUE).orElseThrow());
    }
  }

  @Test
  void searchesLessOfABoardThatIsItsOwnMirrorImage() {
    var tables = new Tables(tables(THREE, "abc def gh"));
    var board = new MutableBoard(Notation.board("5 4 7/2 1 8/3 6 0"));
    IdaStar plain = tables.search(board, Throttle.NONE);
    IdaStar deep = tables.deepSearch(board, tables, Throttle.NONE);
    assertThat(deep.run(Long.MAX_VALUE)).contains(plain.run(Long.MAX_VALUE).orElseThrow());
    assertThat(deep.nodes()).isLessThan(plain.nodes() * 2 / 3);
  }

  private static List<PatternTable> tables(Grid grid, String drawing) {
    return Partition.drawn(grid, drawing).stream().map(SmallTables::build).toList();
  }
}
