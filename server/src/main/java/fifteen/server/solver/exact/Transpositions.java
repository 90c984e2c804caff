package fifteen.server.solver.exact;

/**
 * The positions that one search has entered. It is of fixed size, and may forget. Each position has
 * a pair of entries: one for the visit that had the most steps left, and one for the latest.
 */
final class Transpositions {
  private static final int PAIR_BITS = 20;
  private static final long STEPS_LEFT = (1 << PAIR_BITS) - 1;

  /** Odd, so no two positions share a hash. */
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** The bits of the hash that did not choose the pair, and then the steps left. */
  private final long[] entries = new long[2 << PAIR_BITS];

  /** Records a visit, unless there was one with as many steps left. Says whether it did. */
  boolean enter(long position, int left) {
    long hash = position * GOLDEN_RATIO;
    int deepest = 2 * (int) (hash >>> (Long.SIZE - PAIR_BITS));
    int latest = deepest + 1;
    long visit = (hash << PAIR_BITS) | left;
    if (covers(entries[deepest], visit) || covers(entries[latest], visit)) {
      return false;
    }
    entries[left >= (entries[deepest] & STEPS_LEFT) ? deepest : latest] = visit;
    return true;
  }

  private static boolean covers(long entry, long visit) {
    return entry >>> PAIR_BITS == visit >>> PAIR_BITS && entry >= visit;
  }
}
