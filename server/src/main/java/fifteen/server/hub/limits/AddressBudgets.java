package fifteen.server.hub.limits;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.Limits;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * The work and the disk that each address may use. Where the operator has lifted the limit on an
 * address's sockets, each room has the pool of work instead.
 */
public final class AddressBudgets {
  private static final int MAX_ADDRESSES = 20_000;
  private static final long WORK_PER_SECOND = 100_000;
  private static final long WORK_BURST = 1_500_000;
  private static final long DISK_BYTES_PER_DAY = 100L << 20;

  private final Limits limits;
  private final LongSupplier nowMs;
  private final LoadingCache<String, Bucket> work;
  private final LoadingCache<String, Bucket> disk;

  public AddressBudgets(Limits limits, LongSupplier nowMs) {
    this.limits = limits;
    this.nowMs = nowMs;
    work = buckets(WORK_BURST, WORK_PER_SECOND, Duration.ofSeconds(1));
    disk = buckets(DISK_BYTES_PER_DAY, DISK_BYTES_PER_DAY, Duration.ofDays(1));
  }

  public SocketLimits forSocket(String address, String code) {
    String payer = limits.socketsPerAddress() > 0 ? address : code;
    return new SocketLimits(address, nowMs, () -> work.get(payer));
  }

  void requireDisk(String address) {
    Bucket left = disk.getIfPresent(address);
    if (left != null && left.getAvailableTokens() <= 0) {
      throw new Refusal(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_STORED_RACES);
    }
  }

  void chargeFor(RaceRecord record, String address) {
    if (limits.roomsPerMinute() > 0) {
      disk.get(address).consumeIgnoringRateLimits(storedBytes(record));
    }
  }

  private static long storedBytes(RaceRecord record) {
    return 1_000
        + record.boards().boards().stream().mapToLong(board -> 2L * board.size().cells()).sum()
        + record.players().stream()
            .mapToLong(racer -> 50 + racer.name().text().length() + 3L * racer.steps().length())
            .sum();
  }

  private LoadingCache<String, Bucket> buckets(long burst, long refill, Duration period) {
    return Caffeine.newBuilder()
        .executor(Runnable::run)
        .maximumSize(MAX_ADDRESSES)
        .build(
            unused ->
                Buckets.on(nowMs)
                    .addLimit(limit -> limit.capacity(burst).refillGreedy(refill, period))
                    .build());
  }
}
