package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;

/** Reads boards and steps as people write them. All throw {@link BadInputException}. */
public final class Notation {
  /** What a scramble is for where nothing says. */
  public static final Size USUAL_SIZE = new Size(4, 4);

  private Notation() {}

  /** A solvable board, in any of the usual spellings. It may be won already. */
  public static Board board(String text) {
    return given(text).resolve(USUAL_SIZE);
  }

  /** As {@link #board}, for a caller that knows what size a scramble is for. */
  public static GivenBoard given(String text) {
    return read(text, false);
  }

  /**
   * As {@link #given}, where the goal has the gap first and then the tiles in order. The board is
   * turned half round and renumbered, so its solutions are the written one's with each step
   * reversed. That leaves a scramble as it is, since its first step tells what moves.
   */
  public static GivenBoard givenWithGapFirst(String text) {
    return read(text, true);
  }

  /**
   * Steps in either case or in arrows, with spaces and commas between them, and repeats such as
   * {@code R3}.
   */
  public static Steps steps(String text) {
    return StepReader.read(text);
  }

  private static GivenBoard read(String written, boolean gapFirst) {
    Labelled text = Labelled.of(written);
    if (StepReader.looksLikeSteps(text.body())) {
      var scramble = new Scramble(StepReader.read(text.body()));
      return text.size() == null ? scramble : scramble.resolve(text.size());
    }
    Board asWritten = BoardReader.read(text);
    Board board = gapFirst ? asWritten.turned() : asWritten;
    if (board.isSolvable()) {
      return board;
    }
    Reason reason =
        !gapFirst && board.turned().isSolvable() ? Reason.NEEDS_GAP_FIRST : Reason.UNSOLVABLE;
    Swap swap = bestSwap(board);
    int cells = board.size().cells();
    throw gapFirst
        ? new BadInputException(reason, cells - swap.second(), cells - swap.first())
        : new BadInputException(reason, swap.first(), swap.second());
  }

  private record Swap(int first, int second) {}

  /**
   * Any two tiles would do. The pair that brings the board nearest to won is the likeliest slip.
   */
  private static Swap bestSwap(Board board) {
    Size size = board.size();
    int first = 0;
    int second = 0;
    int bestChange = Integer.MAX_VALUE;
    for (int a = 0; a < size.cells(); a++) {
      for (int b = a + 1; b < size.cells(); b++) {
        int before = size.apart(a, board.home(a)) + size.apart(b, board.home(b));
        int change = size.apart(b, board.home(a)) + size.apart(a, board.home(b)) - before;
        if (a != board.gap() && b != board.gap() && change < bestChange) {
          bestChange = change;
          first = board.tileAt(a);
          second = board.tileAt(b);
        }
      }
    }
    return new Swap(first, second);
  }
}
