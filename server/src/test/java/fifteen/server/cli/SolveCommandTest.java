package fifteen.server.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Steps;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
  private static final String BYTE_ORDER_MARK = Character.toString(0xFEFF);

  @TempDir Path data;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void solvesABoardGivenAsOneArgumentOrMany() {
    assertThat(solve("", "1 2 3/4 5 6/0 7 8")).isZero();
    assertThat(solve("", "1", "2", "0", "3")).isZero();
    assertThat(solve("", "1 2/3 0")).isZero();
    assertThat(out.toString().lines()).containsExactly("2 optimal LL", "1 optimal L", "0 optimal");
    assertThat(data).isEmptyDirectory();
  }

  @Test
  void readsOneBoardOverSeveralLinesInEitherEncoding() {
    String board = BYTE_ORDER_MARK + "1,2,3\r\n4,5,6\r\n\r\n7,_,8\r\n";
    assertThat(solve(board)).isZero();
    assertThat(solve(board.getBytes(UTF_16LE))).isZero();
    assertThat(out.toString().lines()).containsExactly("1 optimal L", "1 optimal L");
  }

  @Test
  void answersEachLineInOrderThoughTheFirstTakesLongest() {
    String slow = "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0\n";
    assertThat(solve(slow + "1 2/0 3\r\r\n1 0/3 2\n".repeat(200), "--each")).isZero();
    List<String> lines = out.toString().lines().toList();
    assertThat(lines.get(0)).matches("\\d+ found [UDLR]+");
    assertThat(String.join(";", lines.subList(1, lines.size())) + ";")
        .isEqualTo("1 optimal L;1 optimal U;".repeat(200));
  }

  @Test
  void stopsAtABadLineAndNamesItAfterAnsweringThoseBefore() {
    assertThat(solve("1 2/0 3\r\n\r\n2 1/3 0\r\n1 2/0 3", "--each")).isEqualTo(2);
    assertThat(out.toString().lines()).containsExactly("1 optimal L");
    assertThat(err.toString()).contains("Line 3: This board is unsolvable");
  }

  @Test
  void skipsTheEmptyRowsOfASpreadsheet() {
    assertThat(solve("1,2,0,3\n,,,\n;;;\n1,0,3,2\n", "--each")).isZero();
    assertThat(out.toString().lines()).containsExactly("1 optimal L", "1 optimal U");
  }

  @Test
  void aBadSizeIsNotBlamedOnALine() {
    assertThat(solve("D R", "--each", "--size", "big")).isEqualTo(2);
    assertThat(err.toString()).startsWith("\"big\" is not a size.");
  }

  @Test
  void refusesInputThatIsEmptyOrEndlessAndABoardBesideEach() {
    assertThat(solve("")).isEqualTo(2);
    assertThat(solve("1 ".repeat(100_000), "--each")).isEqualTo(2);
    assertThat(solve("", "--each", "1 2/0 3")).isEqualTo(2);
    assertThat(err.toString()).contains("empty", "Line 1: This is too long", "standard input");
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void readsAScrambleAtTheGivenSizeAndRefusesABoardOfAnother() {
    assertThat(solve("", "--size", "3x3", "D R2 D L")).isZero();
    assertThat(solve("", "--size", "3x3", "1 2/0 3")).isEqualTo(2);
    assertThat(out.toString().lines()).containsExactly("5 optimal RULLU");
    assertThat(err.toString()).contains("This board is 2x2, but --size is 3x3.");
  }

  @Test
  void withTheGapFirstStepsAndTilesAreThoseOfTheBoardAsGiven() {
    String numbered = "7  1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15\n";
    assertThat(solve(numbered + "D R\n0 1 2/3 5 4", "--each", "--gap-first")).isEqualTo(2);
    assertThat(out.toString().lines()).containsExactly("2 optimal DR", "2 optimal RD");
    assertThat(err.toString()).contains("Line 3: This board is unsolvable. Swap tiles 5 and 4");
    assertThat(solve(numbered)).isEqualTo(2);
    assertThat(err.toString()).containsOnlyOnce("add --gap-first");
  }

  @Test
  void withNoTimeForAProofItGivesWhatItFoundAndSaysSo() {
    String hard = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0";
    assertThat(solve(hard + "\n1 2/0 3", "--each", "--seconds", "0")).isZero();
    List<String> lines = out.toString().lines().toList();
    assertThat(lines.get(0)).matches("\\d+ found [UDLR]+");
    var steps = new Steps(lines.get(0).replaceAll("[^UDLR]", ""));
    assertThat(Notation.board(hard).after(steps).filter(Board::isWon)).isPresent();
    assertThat(lines.get(1)).isEqualTo("1 optimal L");
    assertThat(solve(hard, "--seconds", "-1")).isEqualTo(2);
  }

  private int solve(String input, String... options) {
    return solve(input.getBytes(UTF_8), options);
  }

  private int solve(byte[] input, String... options) {
    List<String> args = new ArrayList<>(List.of("solve", "--data", data.toString()));
    args.addAll(List.of(options));
    InputStream before = System.in;
    System.setIn(new ByteArrayInputStream(input));
    try {
      return Main.run(args, new PrintWriter(out), new PrintWriter(err));
    } finally {
      System.setIn(before);
    }
  }
}
