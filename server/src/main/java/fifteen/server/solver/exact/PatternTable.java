package fifteen.server.solver.exact;

import java.nio.LongBuffer;

/**
 * A pattern database: the fewest steps of a group's own tiles that bring them all home.
 *
 * <p>A slide changes that distance by exactly one, so a search that knows it needs only to hear up
 * or down. The distance's second-lowest bit tells those apart, and is all that is stored.
 */
final class PatternTable {
  /** Beyond any true distance, so only a damaged table gets there. */
  private static final int LONGEST_DESCENT = 255;

  private final Pattern pattern;
  private final Occupancies occupancies;
  private final int rowWords;
  private final LongBuffer bits;

  PatternTable(Pattern pattern, LongBuffer bits) {
    this.pattern = pattern;
    this.occupancies = pattern.occupancies();
    this.rowWords = pattern.rowWords();
    this.bits = bits;
  }

  static int bitFor(int distance) {
    return (distance >>> 1) & 1;
  }

  Pattern pattern() {
    return pattern;
  }

  /** 1 or -1: how the distance changed on reaching this state from one at {@code before}. */
  int change(int before, int cover, int gap, int order) {
    return 1 - 2 * (bit(occupancies.number(cover, gap), order) ^ bitFor(before + 1));
  }

  /** The distance of a state with no known neighbour, found by walking downhill to the goal. */
  int distance(int cover, int gap, int order) {
    int goal = pattern.goalOccupancy();
    int[] state = {occupancies.number(cover, gap), order};
    int lowBit = occupancies.parity(state[0]) ^ occupancies.parity(goal);
    int distanceMod4 = 2 * bit(state[0], order) + lowBit;
    for (int walked = 0; walked < LONGEST_DESCENT; walked++) {
      if (state[0] == goal && state[1] == 0) {
        return walked;
      }
      descend(state, bitFor(distanceMod4 - walked - 1));
    }
    throw new IllegalStateException("A solver table changed while it was in use.");
  }

  /** Moves {@code state}, an occupancy and an order, to a neighbour whose bit is {@code wanted}. */
  private void descend(int[] state, int wanted) {
    int cover = occupancies.cover(state[0]);
    int order = state[1];
    occupancies.forEachSlide(
        state[0],
        (from, to) -> {
          int nextOccupancy = occupancies.number(Occupancies.afterSlide(cover, from, to), from);
          int nextOrder = pattern.reorder(cover, from, to)[order];
          if (bit(nextOccupancy, nextOrder) == wanted) {
            state[0] = nextOccupancy;
            state[1] = nextOrder;
          }
        });
  }

  private int bit(int occupancy, int order) {
    return (int) (bits.get(occupancy * rowWords + (order >>> 6)) >>> order) & 1;
  }
}
