package fifteen.server.terminal.board;

import fifteen.protocol.puzzle.Board;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedStyle;

/** Draws a board in right-aligned cells, each tile in the colour of its home's fringe. */
public final class BoardPicture {
  private static final int NARROWEST_CELL = 2;

  /** From the 256-colour palette: coral, amber, mint, sky, lilac, lime; and near black. */
  private static final int[] FRINGES = {209, 221, 79, 111, 183, 149};

  private static final int INK = 16;

  private BoardPicture() {}

  public static List<Line> of(Board board, Labels labels) {
    return draw(board, labels, false);
  }

  /** Only the gap can be told from the rest. */
  public static List<Line> blind(Board board, Labels labels) {
    return draw(board, labels, true);
  }

  private static List<Line> draw(Board board, Labels labels, boolean blind) {
    int width = Math.max(NARROWEST_CELL, labels.of(board.size().cells() - 1).length());
    var rows = new ArrayList<Line>();
    for (int row = 0; row < board.height(); row++) {
      Line line = Line.BLANK;
      for (int column = 0; column < board.width(); column++) {
        int tile = board.tileAt(row * board.width() + column);
        boolean hidden = blind && tile != 0;
        String label = hidden ? "?" : labels.of(tile);
        AttributedStyle style = hidden ? AttributedStyle.INVERSE : styleOf(tile, board);
        line = line.and(column == 0 ? "" : " ");
        line = line.and(" ".repeat(width - label.length()) + label, style);
      }
      rows.add(line);
    }
    return rows;
  }

  /** As {@link #of}, but a board that would be cut off asks for a larger window instead. */
  public static List<Line> within(Layout layout, Board board, Labels labels) {
    return ifItFits(layout, board, of(board, labels));
  }

  public static List<Line> ifItFits(Layout layout, Board board, List<Line> picture) {
    return picture.size() <= layout.bodyRows() && Layout.widthOf(picture) <= layout.columns()
        ? picture
        : Line.of("Enlarge the window to see this " + board.size() + " board.", Line.ALARM)
            .wrap(layout.columns());
  }

  private static AttributedStyle styleOf(int tile, Board board) {
    if (tile == 0) {
      return AttributedStyle.DEFAULT;
    }
    int fringe = Math.min((tile - 1) / board.width(), (tile - 1) % board.width());
    return AttributedStyle.DEFAULT.foreground(INK).background(FRINGES[fringe % FRINGES.length]);
  }
}
