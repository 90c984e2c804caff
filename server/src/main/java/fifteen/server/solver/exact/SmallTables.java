package fifteen.server.solver.exact;

import fifteen.protocol.puzzle.Size;
import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.Throttle;
import java.nio.LongBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tables for each small size, built in memory on first use. That takes about a tenth of a second.
 */
public final class SmallTables {
  public static final int MOST_CELLS = 16;

  private final Map<Size, Tables> bySize = new ConcurrentHashMap<>();

  public Tables of(Grid grid) {
    return bySize.computeIfAbsent(
        new Size(grid.width(), grid.height()),
        size -> new Tables(Partition.small(grid).stream().map(SmallTables::build).toList()));
  }

  static PatternTable build(Pattern pattern) {
    return new PatternTable(pattern, LongBuffer.wrap(TableBuilder.build(pattern, Throttle.NONE)));
  }
}
