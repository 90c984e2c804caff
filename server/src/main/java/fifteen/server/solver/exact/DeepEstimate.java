package fifteen.server.solver.exact;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import java.util.stream.IntStream;

/**
 * The bound for one long search of a square board: one table's distance plus the larger of two
 * others', on the board and on its mirror image. Those two overlap, and each adds the Manhattan
 * distance of the tiles that it leaves out.
 *
 * <p>It also refuses a position that the search has entered before, itself or mirrored, with as
 * many steps left: had a shortest solution led through it, the search would have ended there.
 */
final class DeepEstimate implements Estimate {
  /** More steps than any board of 16 cells needs. */
  private static final int DEEPEST = 256;

  /** With fewer steps to spare than this, searching a position again is cheaper than a look-up. */
  private static final int LEAST_SLACK = 2;

  // A frame has these for the board, and then for its image.
  private static final int FIRST = 0;
  private static final int SECOND = 1;
  private static final int SHARED = 2;
  private static final int POSITION = 3;
  private static final int IMAGE = 4;
  private static final int FRAME = 2 * IMAGE;

  // A group is a long: its cover, and then these. The total counts the left-out tiles too.
  private static final int ORDER = 16;
  private static final int DISTANCE = 32;
  private static final int TOTAL = 48;

  private static final int TILE_BITS = 4;

  private final Grid grid;
  private final int[] mirror;
  private final PatternTable first;
  private final PatternTable second;
  private final PatternTable shared;
  private final Transpositions entered = new Transpositions();
  private final long[] frames = new long[DEEPEST * FRAME];
  private int top;

  DeepEstimate(MutableBoard board, PatternTable first, PatternTable second, PatternTable shared) {
    this.first = first;
    this.second = second;
    this.shared = shared;
    grid = board.grid();
    mirror = IntStream.range(0, grid.cells()).map(grid::mirror).toArray();
    start(0, board, IntStream.range(0, grid.cells()).toArray());
    start(IMAGE, board, mirror);
  }

  @Override
  public int value() {
    return Math.max(bound(top), bound(top + IMAGE));
  }

  @Override
  public int trySlide(int tile, int from, int to, int allowed) {
    int bound = slide(top, tile - 1, from, to);
    if (bound <= allowed) {
      bound = Math.max(bound, slide(top + IMAGE, mirror[tile - 1], mirror[from], mirror[to]));
    }
    if (bound > allowed) {
      return bound;
    }
    int next = top + FRAME;
    if (allowed - bound >= LEAST_SLACK) {
      long position = Math.min(frames[next + POSITION], frames[next + IMAGE + POSITION]);
      if (!entered.enter(position, allowed)) {
        return allowed + 1;
      }
    }
    top = next;
    return bound;
  }

  @Override
  public void undo(int tile, int from, int to) {
    top -= FRAME;
  }

  private void start(int at, MutableBoard board, int[] view) {
    frames[at + FIRST] = pack(new Group(first, board, view));
    frames[at + SECOND] = pack(new Group(second, board, view));
    frames[at + SHARED] = pack(new Group(shared, board, view));
    for (int home = 0; home < grid.cells() - 1; home++) {
      int cell = view[board.cellOfTileFor(view[home])];
      frames[at + POSITION] |= placed(home, cell);
      long leftOut = holds(shared, home) ? 0 : (long) grid.distance(cell, home) << TOTAL;
      frames[at + FIRST] += holds(first, home) ? 0 : leftOut;
      frames[at + SECOND] += holds(second, home) ? 0 : leftOut;
    }
  }

  /** Fills one half of the next frame from that half of this one, and returns its bound. */
  private int slide(int at, int home, int from, int to) {
    int next = at + FRAME;
    if (holds(shared, home)) {
      frames[next + FIRST] = frames[at + FIRST];
      frames[next + SECOND] = frames[at + SECOND];
      frames[next + SHARED] = after(shared, frames[at + SHARED], home, from, to);
    } else {
      frames[next + FIRST] = after(first, frames[at + FIRST], home, from, to);
      frames[next + SECOND] = after(second, frames[at + SECOND], home, from, to);
      frames[next + SHARED] = frames[at + SHARED];
    }
    frames[next + POSITION] = frames[at + POSITION] ^ placed(home, from) ^ placed(home, to);
    return bound(next);
  }

  private long after(PatternTable table, long group, int home, int from, int to) {
    if (!holds(table, home)) {
      return group + ((long) (grid.distance(to, home) - grid.distance(from, home)) << TOTAL);
    }
    int order = table.pattern().reorder((char) group, from, to)[(char) (group >>> ORDER)];
    int cover = Occupancies.afterSlide((char) group, from, to);
    int change = table.change((char) (group >>> DISTANCE), cover, from, order);
    return (group & (-1L << DISTANCE)) + pack(cover, order, change);
  }

  private int bound(int at) {
    return Math.max(total(at + FIRST), total(at + SECOND)) + total(at + SHARED);
  }

  private int total(int group) {
    return (int) (frames[group] >>> TOTAL);
  }

  private static boolean holds(PatternTable table, int home) {
    return (table.pattern().cover() & (1 << home)) != 0;
  }

  private static long placed(int home, int cell) {
    return (home + 1L) << (TILE_BITS * cell);
  }

  private static long pack(Group group) {
    return pack(group.cover, group.order, group.distance);
  }

  private static long pack(int cover, long order, long distance) {
    return cover + (order << ORDER) + (distance << DISTANCE) + (distance << TOTAL);
  }
}
