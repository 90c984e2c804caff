package fifteen.server.terminal.solo;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.terminal.board.BoardPicture;
import fifteen.server.terminal.board.Controls;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.screen.Game;
import fifteen.server.terminal.screen.Key;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import fifteen.server.terminal.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Board after board against the clock, which starts at the first move. */
public final class SoloGame implements Game {
  private static final List<String> KEYS =
      Stream.concat(Controls.KEYS.stream(), Stream.of("R retry", "N new board", "Q quit")).toList();
  private static final List<String> KEYS_WHEN_WON = List.of("Y new board", "R retry", "N quit");

  private final IntFunction<Board> dealer;
  private final Labels labels;
  private final Controls controls;
  private final LongSupplier clockMs;

  private int round;
  private Board board;
  private int moves;
  private long firstMoveAt;
  private long lastMoveAt;
  private boolean over;

  /** {@code dealer} gives the board of each round, counted from 0. */
  public SoloGame(IntFunction<Board> dealer, Labels labels, Runnable bell, LongSupplier clockMs) {
    this.dealer = dealer;
    this.labels = labels;
    this.controls = new Controls(labels, bell);
    this.clockMs = clockMs;
    this.board = dealer.apply(0);
  }

  @Override
  public void press(Key key) {
    boolean won = board.isWon();
    if (key.is('q') || (won && key.is('n'))) {
      over = true;
    } else if (key.is('r')) {
      deal(round);
    } else if (key.is(won ? 'y' : 'n')) {
      deal(round + 1);
    } else if (!won) {
      play(controls.press(key, board));
    }
  }

  @Override
  public List<Line> draw(Layout layout) {
    Line header =
        Line.of("Fifteen Race  ", Line.QUIET)
            .and(Words.clock(elapsedMs()), Line.STRONG)
            .and("  " + Words.count(moves, "move"));
    List<Line> picture = BoardPicture.within(layout, board, labels);
    return board.isWon()
        ? layout.page(
            header,
            picture,
            Line.of("You win! " + exitMessage(), Line.GOOD),
            Line.of("Play again?  ").and(Layout.keys(KEYS_WHEN_WON)))
        : layout.page(header, picture, controls.notice().orElse(Line.BLANK), Layout.keys(KEYS));
  }

  @Override
  public Optional<Exit> exit() {
    return over ? Optional.of(new Exit(0, exitMessage())) : Optional.empty();
  }

  @Override
  public String exitMessage() {
    return board.isWon()
        ? "Solved in " + Words.count(moves, "move") + " and " + Words.time(elapsedMs()) + "."
        : "Stopped after " + Words.count(moves, "move") + ", at " + board;
  }

  private void deal(int next) {
    round = next;
    board = dealer.apply(round);
    moves = 0;
    controls.reset();
  }

  private void play(Steps steps) {
    lastMoveAt = clockMs.getAsLong();
    if (moves == 0) {
      firstMoveAt = lastMoveAt;
    }
    board = board.after(steps).orElseThrow();
    moves += steps.length();
  }

  private long elapsedMs() {
    return moves == 0 ? 0 : (board.isWon() ? lastMoveAt : clockMs.getAsLong()) - firstMoveAt;
  }
}
