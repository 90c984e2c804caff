package fifteen.server.terminal.solo;

import static java.util.stream.Collectors.joining;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.terminal.board.BoardPicture;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.board.Slides;
import fifteen.server.terminal.screen.Dialogue;
import fifteen.server.terminal.screen.Words;
import java.util.Optional;

/** One board for a script. Each line it sends, legal or not, is answered with the board. */
public final class PipedGame {
  private final Dialogue dialogue;
  private final Labels labels;

  public PipedGame(Dialogue dialogue, Labels labels) {
    this.dialogue = dialogue;
    this.labels = labels;
  }

  public void play(Board dealt) {
    Board board = dealt;
    int moves = 0;
    show(board);
    while (!board.isWon()) {
      Optional<String> entry = dialogue.ask("");
      if (entry.isEmpty()) {
        return;
      }
      Steps steps = stepsFor(entry.get(), board);
      board = board.after(steps).orElseThrow();
      moves += steps.length();
      show(board);
    }
    dialogue.show("You win! Solved in " + Words.count(moves, "move") + ".");
  }

  private Steps stepsFor(String entry, Board board) {
    try {
      return entry.isEmpty() ? Steps.NONE : Slides.ofTile(entry, board, labels);
    } catch (BadInputException illegal) {
      dialogue.remark(String.valueOf(illegal.getMessage()));
      return Steps.NONE;
    }
  }

  private void show(Board board) {
    dialogue.show(
        BoardPicture.of(board, labels).stream().map(row -> row + "\n").collect(joining()));
  }
}
