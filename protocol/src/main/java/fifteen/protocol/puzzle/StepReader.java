package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the steps in letters or arrows. */
final class StepReader {
  /** Left, up, right and down, in full width and then in half. */
  private static final String ARROWS = "←↑→↓￩￪￫￬";

  private static final Pattern ARROW = Pattern.compile("[" + ARROWS + "]");
  private static final Pattern STEP_OR_OTHER = Pattern.compile("([UDLRudlr])(\\d*)|[^ ,\r\n]+");
  private static final Pattern OPENING =
      Pattern.compile("[\\s,]*+[UDLR]\\d*+[\\s,]*+([UDLR]|$)", Pattern.CASE_INSENSITIVE);

  private StepReader() {}

  /** Whether {@code text} begins as steps do. One D before other cells is a hexadecimal tile. */
  static boolean looksLikeSteps(String text) {
    return OPENING.matcher(inLetters(text)).lookingAt();
  }

  static Steps read(String text) {
    var letters = new StringBuilder();
    Matcher token = STEP_OR_OTHER.matcher(inLetters(text));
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

  private static String inLetters(String text) {
    return ARROW
        .matcher(Text.plain(text))
        .replaceAll(arrow -> String.valueOf("LURD".charAt(ARROWS.indexOf(arrow.group()) % 4)));
  }
}
