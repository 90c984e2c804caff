package fifteen.protocol.puzzle;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What every reader of people's text needs. */
public final class Text {
  private static final Pattern CHARACTER = Pattern.compile("\\X");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final int ARABIC_ZERO = 0x660;
  private static final String COMMAS = "、،";
  private static final int QUOTED_LENGTH = 24;
  private static final int ALWAYS_NORMALIZED_UNITS = 400;

  /** Unicode's own limit for stream-safe text. */
  private static final int MAX_ACCENTS_IN_A_ROW = 30;

  private Text() {}

  /** Trimmed as JavaScript trims, so that browsers agree, and in Unicode NFC. */
  public static String tidy(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && isSpace(text.charAt(from))) {
      from++;
    }
    while (from < to && isSpace(text.charAt(to - 1))) {
      to--;
    }
    return normalize(text.substring(from, to));
  }

  /**
   * In Unicode NFC, in linear time. Sorting one letter's accents is quadratic, so a long text with
   * more of them than any language uses is left as it is. No valid name or seed is that long.
   */
  public static String normalize(String text) {
    return text.length() > ALWAYS_NORMALIZED_UNITS && hasPiledAccents(text)
        ? text
        : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** The characters as a reader counts them: an emoji sequence is one. */
  public static List<String> characters(String text) {
    return CHARACTER.matcher(text).results().map(MatchResult::group).toList();
  }

  /** False where half of a surrogate pair stands alone, which UTF-8 cannot carry. */
  public static boolean isWellFormed(String text) {
    return text.codePoints().noneMatch(c -> Character.getType(c) == Character.SURROGATE);
  }

  /** An {@link #excerpt} in quotes. */
  public static String quote(String text) {
    return '"' + excerpt(text) + '"';
  }

  /** The text's start, safe to put in a message that may reach a terminal or a log. */
  public static String excerpt(String text) {
    boolean cut = text.codePointCount(0, text.length()) > QUOTED_LENGTH;
    String excerpt =
        cut ? text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "…" : text;
    return UNPRINTABLE.matcher(excerpt).replaceAll("?");
  }

  /**
   * With full-width forms, Arabic digits and other scripts' commas as their ASCII twins, odd spaces
   * as plain ones, and none of the invisible marks that come along with copied text.
   */
  static String plain(String text) {
    var plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '！' && c <= '～') {
        plain.append((char) (c - '！' + '!'));
      } else if (c >= ARABIC_ZERO && c <= ARABIC_ZERO + 9) {
        plain.append(c - ARABIC_ZERO);
      } else if (COMMAS.indexOf(c) >= 0) {
        plain.append(',');
      } else {
        plain.append(isSpace(c) && c != '\n' && c != '\r' ? ' ' : c);
      }
    }
    return INVISIBLE.matcher(plain).replaceAll("");
  }

  private static boolean hasPiledAccents(String text) {
    int run = 0;
    for (int i = 0;
        i < text.length() && run <= MAX_ACCENTS_IN_A_ROW;
        i = text.offsetByCodePoints(i, 1)) {
      int type = Character.getType(text.codePointAt(i));
      run =
          type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK
              ? run + 1
              : 0;
    }
    return run > MAX_ACCENTS_IN_A_ROW;
  }

  private static boolean isSpace(char c) {
    return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == 0xFEFF;
  }
}
