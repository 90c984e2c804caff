package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The sides of a board, in cells. Cells are numbered row by row, from 0 at the top left. */
public record Size(int width, int height) {
  public static final int MIN_SIDE = 2;
  public static final int MAX_SIDE = 20;

  private static final Pattern WRITTEN = Pattern.compile("(\\d{1,4})(?: *[xX×] *(\\d{1,4}))?");

  public Size {
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw new BadInputException(Reason.BAD_SIDE, width + "x" + height);
    }
  }

  /** Reads {@code 5x3}, width first, or {@code 4} for a square. */
  public static Size parse(String text) {
    Matcher sides = WRITTEN.matcher(Text.plain(text).strip());
    if (!sides.matches()) {
      throw new BadInputException(Reason.NOT_A_SIZE, Text.excerpt(text));
    }
    int width = Integer.parseInt(sides.group(1));
    return new Size(width, sides.group(2) == null ? width : Integer.parseInt(sides.group(2)));
  }

  public int cells() {
    return width * height;
  }

  /** The steps from one cell to another, along rows and columns. */
  public int apart(int cell, int other) {
    return Math.abs(cell % width - other % width) + Math.abs(cell / width - other / width);
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
