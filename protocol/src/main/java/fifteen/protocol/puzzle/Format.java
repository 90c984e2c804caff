package fifteen.protocol.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** How many boards a race has, and of what sizes. */
public enum Format {
  SINGLE,
  MARATHON,
  RELAY;

  /** The size of each board in turn. Only a marathon heeds {@code count}. */
  public List<Size> sizes(Size first, int count) {
    return switch (this) {
      case SINGLE -> List.of(first);
      case MARATHON -> Collections.nCopies(count, first);
      case RELAY ->
          IntStream.rangeClosed(0, Math.max(first.width(), first.height()) - Size.MIN_SIDE)
              .mapToObj(by -> new Size(shrink(first.width(), by), shrink(first.height(), by)))
              .toList();
    };
  }

  private static int shrink(int side, int by) {
    return Math.max(Size.MIN_SIDE, side - by);
  }
}
