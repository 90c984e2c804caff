package fifteen.server.tictactoe;

import static fifteen.server.tictactoe.Grid.COMPUTER;
import static fifteen.server.tictactoe.Grid.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpponentTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wins before it blocks         | XX3OO6X89 | [6]
          blocks                        | X2X456O89 | [2]
          takes any free corner         | X23456789 | [3, 7, 9]
          takes the centre after those  | XOX456OXO | [5]
          takes an edge last            | XOX4X6OXO | [4, 6]
          """)
  void theCasualOpponent(String rule, String cells, String choices) {
    assertThat(Opponent.CASUAL.choices(new Grid(cells))).as(rule).hasToString(choices);
  }

  @Test
  void thePerfectOpponentLosesNoGameAtAll() {
    assertThat(endsAgainst(Opponent.PERFECT))
        .noneMatch(end -> end.isWonBy(PLAYER))
        .anyMatch(end -> end.isWonBy(COMPUTER))
        .anyMatch(end -> !end.isWonBy(COMPUTER));
  }

  @Test
  void theCasualOpponentCanBeBeaten() {
    assertThat(endsAgainst(Opponent.CASUAL)).anyMatch(end -> end.isWonBy(PLAYER));
  }

  /** Where every move of the player's, met by every choice of the opponent's, leads. */
  private static Set<Grid> endsAgainst(Opponent opponent) {
    var reached = new HashSet<Grid>();
    explore(Grid.EMPTY, opponent, reached);
    reached.removeIf(grid -> !grid.isOver());
    return reached;
  }

  private static void explore(Grid grid, Opponent opponent, Set<Grid> reached) {
    if (!reached.add(grid) || grid.isOver()) {
      return;
    }
    boolean playersTurn = grid.freeCells().size() % 2 == 1;
    for (int cell : playersTurn ? grid.freeCells() : opponent.choices(grid)) {
      explore(grid.with(cell, playersTurn ? PLAYER : COMPUTER), opponent, reached);
    }
  }
}
