package fifteen.server.terminal.board;

import fifteen.protocol.puzzle.Size;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What tiles are called, on the screen and when typed. */
public enum Labels {
  DECIMAL(10),
  HEX(16);

  private final int radix;

  Labels(int radix) {
    this.radix = radix;
  }

  public String of(int tile) {
    return tile == 0 ? "_" : Integer.toString(tile, radix).toUpperCase(Locale.ROOT);
  }

  /** The tile with this label, in either case and with any zeros before it. */
  public OptionalInt tile(String entry, Size size) {
    String label = entry.replaceFirst("^0+", "");
    return tiles(size).filter(tile -> of(tile).equalsIgnoreCase(label)).findFirst();
  }

  /** Whether typing on could still make a label of this, as 1 can become 12. */
  boolean canGrow(String entry, Size size) {
    return tiles(size)
        .mapToObj(this::of)
        .anyMatch(label -> label.length() > entry.length() && label.startsWith(entry));
  }

  boolean isDigit(int codePoint) {
    return codePoint < 128 && Character.digit(codePoint, radix) >= 0;
  }

  private static IntStream tiles(Size size) {
    return IntStream.range(1, size.cells());
  }
}
