package fifteen.server.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.terminal.screen.Transcript;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class TicTacToeTest {
  private static final RandomGenerator ALWAYS_THE_FIRST = () -> 0;

  @Test
  void aForkWins() {
    Transcript game = play(Opponent.CASUAL, "1\n9\n7\n8\n");

    assertThat(game.out()).startsWith("\n 1 | 2 | 3\n---+---+---\n 4 | 5 | 6\n");
    assertThat(game.out()).endsWith("You win!\n");
    assertThat(game.err()).contains("Play again?");
  }

  @Test
  void wrongEntriesAreExplainedAndCostNoTurn() {
    Transcript game = play(Opponent.CASUAL, "5\n5\n1\n0\nten\n\u001b[2J\n9\n");

    assertThat(game.err())
        .contains("Cell 5 is taken by X", "Cell 1 is taken by O", "\"0\" is not a cell")
        .contains("\"ten\" is not a cell", "\"?[2J\" is not a cell");
    assertThat(game.out())
        .endsWith(" O | 2 | O\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | X\n\n");
  }

  @Test
  void playsAgainUntilToldNo() {
    String loss = "2\n3\n6\n";
    String draw = "5\n9\n2\n4\n7\n";

    Transcript games = play(Opponent.PERFECT, loss + "maybe\nY\n" + draw + "no\n5\n");

    assertThat(games.out()).contains("You lose.").endsWith("It's a draw.\n");
    assertThat(games.err()).containsOnlyOnce("Type y or n.");
  }

  private static Transcript play(Opponent opponent, String input) {
    return Transcript.of(
        input, console -> new TicTacToe(console, opponent, ALWAYS_THE_FIRST).play());
  }
}
