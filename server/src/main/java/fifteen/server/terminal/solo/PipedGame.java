package fifteen.server.terminal.solo;

import static java.util.stream.Collectors.joining;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.terminal.board.BoardPicture;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.board.Slides;
import fifteen.server.terminal.screen.LineConsole;
import fifteen.server.terminal.screen.Words;
import java.util.Optional;

/** One board for a script. Each line it sends, legal or not, is answered with the board. */
public final class PipedGame {
  private final LineConsole console;
  private final Labels labels;

  public PipedGame(LineConsole console, Labels labels) {
    this.console = console;
    this.labels = labels;
  }

  public void play(Board dealt) {
    Board board = dealt;
    int moves = 0;
    show(board);
    while (!board.isWon()) {
      Optional<String> entry = console.ask("");
      if (entry.isEmpty()) {
        return;
      }
      Steps steps = stepsFor(entry.get(), board);
      board = board.after(steps).orElseThrow();
      moves += steps.length();
      show(board);
    }
    console.show("You win! Solved in " + Words.count(moves, "move") + ".");
  }

  private Steps stepsFor(String entry, Board board) {
    try {
      return entry.isEmpty() ? Steps.NONE : Slides.ofTile(entry, board, labels);
    } catch (BadInputException illegal) {
      console.warn(String.valueOf(illegal.getMessage()));
      return Steps.NONE;
    }
  }

  private void show(Board board) {
    console.show(BoardPicture.of(board, labels).stream().map(row -> row + "\n").collect(joining()));
  }
}
