package fifteen.server.terminal.solo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Size;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.screen.Key;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoloGameTest {
  private static final Board CLASSIC = Deal.classic(new Size(4, 4));

  private long now = 5_000;
  private int bells;
  private SoloGame game;

  @Test
  void theClockRunsFromTheFirstMoveToTheWin() {
    start(Labels.DECIMAL, Notation.board("1 2 3/4 0 6/7 5 8"));
    now += 60_000;
    assertThat(screen()).contains("0:00.0  0 moves");

    type("w");
    now += 1_250;
    assertThat(screen()).contains("0:01.2  1 move");

    type("A");
    now += 9_000;
    type("d");
    assertThat(screen()).contains("0:01.2  2 moves", "You win! Solved in 2 moves and 1.25 s.");
  }

  @Test
  void aNumberMovesItsTileOnceItCanMeanNoOther() {
    start(Labels.DECIMAL, CLASSIC);

    type("2\n");
    assertThat(screen()).contains(" 3  1  _  2", "1 move");
    type("1");
    assertThat(screen()).contains("Tile 1_", "1 move");
    type("\n");
    assertThat(screen()).contains(" 3  _  1  2");
    type("14");
    assertThat(screen()).contains("15  _ 13 12", "5 moves");
    assertThat(bells).isZero();
  }

  @Test
  void withHexLabelsSmallLettersStillSlideAndCapitalsNameTiles() {
    start(Labels.HEX, CLASSIC);

    type("d");
    assertThat(screen()).contains(" 3  1  _  2");
    type("D");
    assertThat(screen()).contains(" F  E  _  C");
  }

  @Test
  void retryDealsTheSameBoardAndPlayingAgainTheNext() {
    start(Labels.DECIMAL, Notation.board("1 2/0 3"), Notation.board("1 0/3 2"));

    type("ar");
    assertThat(screen()).contains(" 1  2\n _  3", "0 moves");
    type("ay");
    assertThat(screen()).contains(" 1  _\n 3  2");
    assertThat(game.exit()).isEmpty();
    type("wn");
    assertThat(game.exit()).isPresent();
  }

  @Test
  void theLargestBoardFitsTheUsualWindowAndAsksForMoreInASmallerOne() {
    start(Labels.DECIMAL, Deal.classic(new Size(20, 20)));

    assertThat(game.draw(new Layout(80, 24))).hasSize(24).allMatch(line -> line.width() <= 80);
    assertThat(screen()).contains("399 398", "  _\n");
    assertThat(game.draw(new Layout(60, 24)).toString()).contains("Enlarge the window");
  }

  private void start(Labels labels, Board... boards) {
    game = new SoloGame(List.of(boards)::get, labels, () -> bells++, () -> now);
  }

  private void type(String keys) {
    keys.codePoints().forEach(c -> game.press(c == '\n' ? Key.Named.ENTER : new Key.Typed(c)));
  }

  private String screen() {
    return game.draw(new Layout(80, 24)).stream().map(Line::toString).collect(joining("\n"));
  }
}
