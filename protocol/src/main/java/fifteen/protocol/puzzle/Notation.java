package fifteen.protocol.puzzle;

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
      throw new BadInputException(
          "This board is unsolvable. Swap tiles " + bestSwap(board) + " to mend it.");
    }
    return board;
  }

  /** Steps in either case, with spaces and commas between them, and repeats such as {@code R3}. */
  public static Steps steps(String text) {
    var letters = new StringBuilder();
    Matcher token = STEP_OR_OTHER.matcher(Text.plain(text));
    while (token.find()) {
      if (token.group(1) == null) {
        throw new BadInputException(
            Text.quote(token.group()) + " is not a step. Use U, D, L or R.");
      }
      String digits = token.group(2);
      int count =
          digits.isEmpty() ? 1 : digits.length() > 6 ? Integer.MAX_VALUE : Integer.parseInt(digits);
      if (count == 0) {
        throw new BadInputException(Text.quote(token.group()) + " repeats a step no times.");
      }
      if (count > Steps.MAX_IN_RACE - letters.length()) {
        throw new BadInputException("That is more than 100,000 steps.");
      }
      letters.append(token.group(1).toUpperCase(Locale.ROOT).repeat(count));
    }
    return new Steps(letters.toString());
  }

  /**
   * Any two tiles would do. The pair that brings the board nearest to won is the likeliest slip.
   */
  private static String bestSwap(Board board) {
    Size size = board.size();
    String best = "";
    int bestChange = Integer.MAX_VALUE;
    for (int a = 0; a < size.cells(); a++) {
      for (int b = a + 1; b < size.cells(); b++) {
        int before = size.apart(a, board.home(a)) + size.apart(b, board.home(b));
        int change = size.apart(b, board.home(a)) + size.apart(a, board.home(b)) - before;
        if (a != board.gap() && b != board.gap() && change < bestChange) {
          bestChange = change;
          best = board.tileAt(a) + " and " + board.tileAt(b);
        }
      }
    }
    return best;
  }
}
