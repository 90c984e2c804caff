package fifteen.server.terminal.screen;

import java.util.List;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * One row of styled text. Nothing reaches the screen but through here, and no control character
 * gets in, so other people's text cannot control the terminal.
 */
public final class Line {
  public static final Line BLANK = new Line(AttributedString.EMPTY);

  public static final AttributedStyle STRONG = AttributedStyle.BOLD;
  public static final AttributedStyle QUIET = AttributedStyle.DEFAULT.faint();
  public static final AttributedStyle GOOD = STRONG.foreground(AttributedStyle.GREEN);
  public static final AttributedStyle ALARM = STRONG.foreground(AttributedStyle.RED);

  private static final Pattern BREAK = Pattern.compile("\\R|\\t");
  private static final Pattern CONTROL_OR_DIRECTION =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  private final AttributedString text;

  private Line(AttributedString text) {
    this.text = text;
  }

  public static Line of(String text) {
    return of(text, AttributedStyle.DEFAULT);
  }

  public static Line of(String text, AttributedStyle style) {
    String flat = BREAK.matcher(text).replaceAll(" ");
    return new Line(
        new AttributedString(CONTROL_OR_DIRECTION.matcher(flat).replaceAll("?"), style));
  }

  public Line and(String more) {
    return and(of(more));
  }

  public Line and(String more, AttributedStyle style) {
    return and(of(more, style));
  }

  public Line and(Line more) {
    return new Line(
        new AttributedStringBuilder().append(text).append(more.text).toAttributedString());
  }

  /** The columns it takes, where a Chinese character takes two. */
  public int width() {
    return text.columnLength();
  }

  /** Cut short, or filled with spaces, to exactly this many columns. */
  public Line fit(int columns) {
    Line cut = upTo(columns);
    return cut.and(" ".repeat(Math.max(0, columns - cut.width())));
  }

  public Line upTo(int columns) {
    return width() <= columns ? this : new Line(text.columnSubSequence(0, columns - 1)).and("…");
  }

  public List<Line> wrap(int columns) {
    return text.columnSplitLength(columns).stream().map(Line::new).toList();
  }

  AttributedString styled() {
    return text;
  }

  /** The text without its styles. */
  @Override
  public String toString() {
    return text.toString();
  }
}
