package fifteen.server.solver.exact;

/** The positions that one search has entered. It is of fixed size, and may forget. */
final class Transpositions {
  private static final int INDEX_BITS = 20;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final long[] positions = new long[1 << INDEX_BITS];
  private final byte[] stepsLeft = new byte[1 << INDEX_BITS];

  /** Records a visit, unless there was one with as many steps left. Says whether it did. */
  boolean enter(long position, int left) {
    int slot = (int) ((position * GOLDEN_RATIO) >>> (Long.SIZE - INDEX_BITS));
    if (positions[slot] == position && stepsLeft[slot] >= left) {
      return false;
    }
    positions[slot] = position;
    stepsLeft[slot] = (byte) left;
    return true;
  }
}
