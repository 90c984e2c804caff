package fifteen.server.solver.exact;

import fifteen.protocol.puzzle.Size;
import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.Pace;
import java.nio.LongBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tables for each small size, built in memory on first use. That takes about a tenth of a second.
 */
public final class LightTables {
  public static final int MOST_CELLS = 16;

  private final Map<Size, Tables> bySize = new ConcurrentHashMap<>();

  public Tables of(Grid grid) {
    return bySize.computeIfAbsent(
        new Size(grid.width(), grid.height()),
        size -> new Tables(Partition.light(grid).stream().map(LightTables::build).toList()));
  }

  private static PatternTable build(Pattern pattern) {
    return new PatternTable(pattern, LongBuffer.wrap(TableBuilder.build(pattern, Pace.FLAT_OUT)));
  }
}
