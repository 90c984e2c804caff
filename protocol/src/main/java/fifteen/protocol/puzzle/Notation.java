package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads boards and steps as people write them. Both throw {@link BadInputException}. */
public final class Notation {
  private static final Pattern STEP_OR_OTHER = Pattern.compile("([UDLRudlr])(\\d*)|[^ ,\r\n]+");

  private Notation() {}

  /** A solvable board, in any of the usual spellings. It may be won already. */
  public static Board board(String text) {
    Board board = BoardReader.read(text);
    if (!board.isSolvable()) {
      throw unsolvable(board);
    }
    return board;
  }

  /** Steps in either case, with spaces and commas between them, and repeats such as {@code R3}. */
  public static Steps steps(String text) {
    var letters = new StringBuilder();
    Matcher token = STEP_OR_OTHER.matcher(Text.plain(text));
    while (token.find()) {
      if (token.group(1) == null) {
        throw new BadInputException(Reason.NOT_A_STEP, Text.excerpt(token.group()));
      }
      String digits = token.group(2);
      int count =
          digits.isEmpty() ? 1 : digits.length() > 6 ? Integer.MAX_VALUE : Integer.parseInt(digits);
      if (count == 0) {
        throw new BadInputException(Reason.ZERO_REPEAT, Text.excerpt(token.group()));
      }
      if (count > Steps.MAX_IN_RACE - letters.length()) {
        throw new BadInputException(Reason.TOO_MANY_STEPS);
      }
      letters.append(token.group(1).toUpperCase(Locale.ROOT).repeat(count));
    }
    return new Steps(letters.toString());
  }

  /**
   * Swapping any two tiles would mend it. The pair that brings the board nearest to won is the
   * likeliest slip.
   */
  private static BadInputException unsolvable(Board board) {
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
    return new BadInputException(Reason.UNSOLVABLE, first, second);
  }
}
