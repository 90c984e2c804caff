package fifteen.server.terminal.screen;

import java.util.ArrayList;
import java.util.List;

/** Arranges lines in a window of this many columns and rows. */
public record Layout(int columns, int rows) {
  public static final int GUTTER = 4;

  /** The header, the notice and the keys. */
  private static final int FRAME_ROWS = 3;

  /** The most that a page's body can have. A 20x20 board fits 24 rows. */
  public int bodyRows() {
    return Math.max(0, rows - FRAME_ROWS);
  }

  /** The body between a header and two closing lines, set apart where there is room. */
  public List<Line> page(Line header, List<Line> body, Line notice, Line keys) {
    var page = new ArrayList<>(List.of(header));
    int spare = bodyRows() - body.size();
    if (spare >= 1) {
      page.add(Line.BLANK);
    }
    page.addAll(body.subList(0, Math.min(body.size(), bodyRows())));
    if (spare >= 2) {
      page.add(Line.BLANK);
    }
    page.add(notice);
    page.add(keys);
    return page;
  }

  public static List<Line> beside(List<Line> left, List<Line> right) {
    int width = widthOf(left) + GUTTER;
    var joined = new ArrayList<Line>();
    for (int row = 0; row < Math.max(left.size(), right.size()); row++) {
      Line start = row < left.size() ? left.get(row) : Line.BLANK;
      joined.add(row < right.size() ? start.fit(width).and(right.get(row)) : start);
    }
    return joined;
  }

  /** One above the other, with a blank line between them if both have something to show. */
  public static List<Line> above(List<Line> upper, List<Line> lower) {
    var joined = new ArrayList<>(upper);
    if (!upper.isEmpty() && !lower.isEmpty()) {
      joined.add(Line.BLANK);
    }
    joined.addAll(lower);
    return joined;
  }

  public static int widthOf(List<Line> lines) {
    return lines.stream().mapToInt(Line::width).max().orElse(0);
  }

  /** A list of keys from entries such as "Q quit", with each entry's first word stressed. */
  public static Line keys(List<String> entries) {
    Line line = Line.BLANK;
    for (String entry : entries) {
      int space = entry.indexOf(' ');
      line = line.and(line.width() == 0 ? "" : "  ").and(entry.substring(0, space), Line.STRONG);
      line = line.and(entry.substring(space), Line.QUIET);
    }
    return line;
  }
}
