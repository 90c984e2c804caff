package fifteen.server.hub.limits;

import io.github.bucket4j.Bucket;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Work that one socket may cause. It has enough of its own for a speed-solver, and beyond that it
 * draws on its address's pool. So a flood empties the pool, and the others at that address race on.
 */
final class Allowance {
  private static final int OWN_PER_SECOND = 1_500;
  private static final int OWN_BURST = 5_000;

  private final Bucket own;
  private final Supplier<Bucket> pool;

  Allowance(LongSupplier nowMs, Supplier<Bucket> pool) {
    this.own = Buckets.unshared(nowMs, OWN_BURST, OWN_PER_SECOND);
    this.pool = pool;
  }

  /** Pays in advance, or not at all. */
  boolean trySpend(long work) {
    return own.tryConsume(work) || pool.get().tryConsume(work);
  }

  boolean hasAnyLeft() {
    return own.getAvailableTokens() > 0 || pool.get().getAvailableTokens() > 0;
  }

  /** Pays for what has been done, going into debt if need be. */
  void spend(long work) {
    if (work > 0 && !own.tryConsume(work)) {
      (pool.get().getAvailableTokens() > 0 ? pool.get() : own).consumeIgnoringRateLimits(work);
    }
  }
}
