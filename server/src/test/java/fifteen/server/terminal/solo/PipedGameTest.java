package fifteen.server.terminal.solo;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Size;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.screen.Transcript;
import org.junit.jupiter.api.Test;

class PipedGameTest {
  private static final Board TWO_FROM_WON = Notation.board("1 2 3/4 0 6/7 5 8");

  @Test
  void printsEachBoardAndThenTheWin() {
    assertThat(play(TWO_FROM_WON, Labels.DECIMAL, "5\n8\n1\n"))
        .isEqualTo(
            new Transcript(
                """
                 1  2  3
                 4  _  6
                 7  5  8

                 1  2  3
                 4  5  6
                 7  _  8

                 1  2  3
                 4  5  6
                 7  8  _

                You win! Solved in 2 moves.
                """,
                ""));
  }

  @Test
  void answersAWrongEntryWithItsCauseAndTheSameBoard() {
    Transcript game = play(TWO_FROM_WON, Labels.DECIMAL, "1\n0\n" + "9".repeat(100_000) + "\n");

    assertThat(game.out()).isEqualTo(" 1  2  3\n 4  _  6\n 7  5  8\n\n".repeat(4));
    assertThat(game.err().lines())
        .containsExactly(
            "Illegal move: tile 1 is not in line with the gap.",
            "Illegal move: there is no tile \"0\".",
            "Illegal move: there is no tile \"" + "9".repeat(24) + "…\".");
  }

  @Test
  void readsAnyLineEndAndAnySpellingOfANumber() {
    Transcript game = play(TWO_FROM_WON, Labels.DECIMAL, "\uFEFF 02\r\n２\r5\n8");

    assertThat(game.out()).endsWith("Solved in 4 moves.\n");
    assertThat(game.out().lines().filter(String::isEmpty)).hasSize(5);
  }

  @Test
  void aHexLabelSlidesItsWholeRun() {
    assertThat(play(Deal.classic(new Size(4, 4)), Labels.HEX, "c\n").out())
        .endsWith(" F  E  D  _\n B  A  9  C\n 7  6  5  8\n 3  1  2  4\n\n");
  }

  @Test
  void cellsWidenWithTheLabels() {
    assertThat(play(Deal.classic(new Size(11, 10)), Labels.DECIMAL, "").out())
        .startsWith("109 108 107 106 105 104 103 102 101 100  99\n 98  97");
  }

  private static Transcript play(Board board, Labels labels, String input) {
    return Transcript.of(input, console -> new PipedGame(console, labels).play(board));
  }
}
