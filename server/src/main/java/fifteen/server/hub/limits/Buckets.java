package fifteen.server.hub.limits;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.github.bucket4j.local.LocalBucketBuilder;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Token buckets that run on the hub's clock. */
final class Buckets {
  private Buckets() {}

  /** For one socket, whose frames arrive one at a time, so that it needs no lock. */
  static Bucket unshared(LongSupplier nowMs, int burst, int perSecond) {
    return on(nowMs)
        .withSynchronizationStrategy(SynchronizationStrategy.NONE)
        .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
        .build();
  }

  static LocalBucketBuilder on(LongSupplier nowMs) {
    return Bucket.builder()
        .withCustomTimePrecision(
            new TimeMeter() {
              @Override
              public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(nowMs.getAsLong());
              }

              @Override
              public boolean isWallClockBased() {
                return false;
              }
            });
  }
}
