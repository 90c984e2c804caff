package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the rows and cells of a written board. */
final class BoardReader {
  /** Korf's list has 4x4 boards, each after its number. */
  private static final int NUMBERED_CELLS = 17;

  private static final Pattern NINE_DIGITS = Pattern.compile("[\\d_.xX]{9}");
  private static final Pattern BRACKETED_CELL = Pattern.compile("\\[ *+([\\w.]++) *+]");
  private static final Pattern BRACKETED_ROW = Pattern.compile("\\[([^\\[\\]]*+)]");
  private static final Pattern ROW_END = Pattern.compile("[/\r\n]");
  private static final Pattern CELL = Pattern.compile("[^\\s,;|/\\[\\]]+");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
  private static final Pattern HEX_DIGIT = Pattern.compile("[a-fA-F]");
  private static final Pattern GAP = Pattern.compile("_+|[.xX]");

  private BoardReader() {}

  static Board read(Labelled text) {
    List<int[]> rows =
        rows(text.body()).stream().map(BoardReader::cells).filter(row -> row.length > 0).toList();
    if (rows.isEmpty()) {
      throw new BadInputException(Reason.BOARD_EMPTY);
    }
    int[] first = rows.get(0);
    if (text.size() == null && rows.size() > 1 && isSide(first) && rows.get(1).length > 1) {
      return board(rows.subList(1, rows.size()), new Size(first[0], first[0]));
    }
    if (rows.size() == 1 && first.length == NUMBERED_CELLS) {
      return board(List.of(Arrays.copyOfRange(first, 1, first.length)), text.size());
    }
    return board(rows, text.size());
  }

  private static boolean isSide(int[] row) {
    return row.length == 1 && row[0] >= Size.MIN_SIDE;
  }

  private static Board board(List<int[]> rows, @Nullable Size stated) {
    int[] tiles = rows.stream().flatMapToInt(Arrays::stream).toArray();
    boolean flat = rows.size() == 1 || rows.size() == tiles.length;
    Size size = !flat ? sizeOf(rows) : stated != null ? stated : squareOf(tiles.length);
    if (stated != null && !stated.equals(size)) {
      throw new BadInputException(Reason.SIZE_DISAGREES, stated, size);
    }
    if (Arrays.stream(tiles).noneMatch(tile -> tile == 0)) {
      Arrays.setAll(tiles, cell -> tiles[cell] == size.cells() ? 0 : tiles[cell]);
    }
    return Board.of(size, tiles);
  }

  /** Brackets around rows outrank line ends, which a pretty-printer may have put anywhere. */
  private static List<String> rows(String text) {
    if (NINE_DIGITS.matcher(text.strip()).matches()) {
      return List.of(String.join(" ", text.split("")));
    }
    String square = text.replace('(', '[').replace('{', '[').replace(')', ']').replace('}', ']');
    String bare = BRACKETED_CELL.matcher(square).replaceAll(" $1 ");
    List<String> bracketed =
        BRACKETED_ROW.matcher(bare).results().map(row -> row.group(1)).toList();
    boolean cellsOutside = CELL.matcher(BRACKETED_ROW.matcher(bare).replaceAll(" ")).find();
    return bracketed.size() > 1 && !cellsOutside ? bracketed : ROW_END.splitAsStream(bare).toList();
  }

  private static int[] cells(String row) {
    return CELL.matcher(row).results().mapToInt(cell -> tile(cell.group())).toArray();
  }

  private static int tile(String cell) {
    if (NUMBER.matcher(cell).matches()) {
      return Integer.parseInt(cell);
    }
    if (HEX_DIGIT.matcher(cell).matches()) {
      return Integer.parseInt(cell, 16);
    }
    if (GAP.matcher(cell).matches()) {
      return 0;
    }
    throw new BadInputException(Reason.NOT_A_TILE, Text.excerpt(cell));
  }

  /** The width is that of most rows, so that the odd row is the one blamed. */
  private static Size sizeOf(List<int[]> rows) {
    var counts = new HashMap<Integer, Integer>();
    int width = 0;
    for (int[] row : rows) {
      if (counts.merge(row.length, 1, Integer::sum) > counts.getOrDefault(width, 0)) {
        width = row.length;
      }
    }
    for (int i = 0; i < rows.size(); i++) {
      int length = rows.get(i).length;
      if (length != width) {
        throw new BadInputException(
            length < width ? Reason.ROW_SHORT : Reason.ROW_LONG, i + 1, length, width);
      }
    }
    return new Size(width, rows.size());
  }

  private static Size squareOf(int cells) {
    int side = (int) Math.sqrt(cells);
    if (side * side != cells) {
      throw new BadInputException(Reason.NOT_SQUARE, cells);
    }
    return new Size(side, side);
  }
}
