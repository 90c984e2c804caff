package fifteen.server.terminal.board;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.puzzle.Text;
import java.util.Arrays;

/** What a player asks for, as legal steps. An illegal move is a {@link BadInputException}. */
public final class Slides {
  private Slides() {}

  /** Moves the named tile, and with it any that stand between it and the gap. */
  public static Steps ofTile(String entry, Board board, Labels labels) {
    int tile =
        labels
            .tile(entry, board.size())
            .orElseThrow(() -> illegal("there is no tile " + Text.quote(entry)));
    int cell = Arrays.stream(board.tiles()).boxed().toList().indexOf(tile);
    int across = cell % board.width() - board.gap() % board.width();
    int down = cell / board.width() - board.gap() / board.width();
    if (across != 0 && down != 0) {
      throw illegal("tile " + labels.of(tile) + " is not in line with the gap");
    }
    Step step = across > 0 ? Step.L : across < 0 ? Step.R : down > 0 ? Step.U : Step.D;
    return new Steps(step.name().repeat(Math.abs(across + down)));
  }

  static Steps ofStep(Step step, Board board) {
    if (board.after(step).isEmpty()) {
      throw illegal("no tile can slide that way");
    }
    return Steps.of(step);
  }

  private static BadInputException illegal(String cause) {
    return new BadInputException("Illegal move: " + cause + ".");
  }
}
