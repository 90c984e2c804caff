package fifteen.server.cli;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.GivenBoard;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.reason.Reason;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to read boards that other tools wrote. */
final class BoardOptions {
  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The size that a scramble is for (default: 4x4).")
  @Nullable String size;

  @Option(
      names = "--gap-first",
      description = "The goal has the gap first, then the tiles in order, as in Korf's list.")
  boolean gapFirst;

  Size scrambleSize() {
    return size == null ? Notation.USUAL_SIZE : Size.parse(size);
  }

  Board read(String text) {
    Size wanted = scrambleSize();
    Board board = given(text).resolve(wanted);
    if (size != null && !board.size().equals(wanted)) {
      throw new BadInputException(
          "This board is " + board.size() + ", but --size is " + wanted + ".");
    }
    return board;
  }

  /** The solution of a board from {@link #read}, as steps for the board that was written. */
  String asWritten(Steps solution) {
    var letters = new StringBuilder();
    for (int i = 0; i < solution.length(); i++) {
      Step step = solution.get(i);
      letters.append(gapFirst ? step.reverse() : step);
    }
    return letters.toString();
  }

  private GivenBoard given(String text) {
    try {
      return gapFirst ? Notation.givenWithGapFirst(text) : Notation.given(text);
    } catch (BadInputException e) {
      throw e.reason() == Reason.NEEDS_GAP_FIRST
          ? new BadInputException(e.getMessage() + " For that goal, add --gap-first.")
          : e;
    }
  }
}
