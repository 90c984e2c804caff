package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A board or a scramble, less the quotes and any label before it, such as {@code Scramble:}, {@code
 * 3x2:} or {@code 7.}
 *
 * @param size the one that the label names
 */
record Labelled(String body, @Nullable Size size) {
  private static final int MAX_LENGTH = 16 * 1024;
  private static final Pattern QUOTES = Pattern.compile("[\"'`‘’“”]");

  /** It ends at the first colon, or a size after it, so that it cannot take in a board. */
  private static final String WORDS =
      "(?=[^:]*?[\\p{L}×])[^:/\r\n]*+:(?: *+\\d++ *+[xX×] *+\\d++ *+:)?";

  /** A number in brackets is a cell, unless steps follow it. */
  private static final String NUMBER = "\\d++[.):] |\\(\\d++\\) (?=[UDLR←-↓￩-￬])";

  private static final Pattern LABEL = Pattern.compile(WORDS + "|" + NUMBER);
  private static final Pattern SIZE = Pattern.compile("(?<!\\d)\\d++ *+[xX×] *+\\d++");

  static Labelled of(String written) {
    if (written.length() > MAX_LENGTH) {
      throw new BadInputException(Reason.BOARD_TOO_LONG);
    }
    String text = QUOTES.matcher(Text.plain(written)).replaceAll(" ").strip();
    Matcher label = LABEL.matcher(text);
    if (!label.lookingAt()) {
      return new Labelled(text, null);
    }
    Matcher size = SIZE.matcher(label.group());
    return new Labelled(text.substring(label.end()), size.find() ? Size.parse(size.group()) : null);
  }
}
