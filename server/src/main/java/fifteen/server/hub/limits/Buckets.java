package fifteen.server.hub.limits;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.github.bucket4j.local.LocalBucketBuilder;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Token buckets that run on the hub's clock. */
final class Buckets {
  private Buckets() {}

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
