package fifteen.server.hub.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.function.Consumer;

/** Allows each address something so many times a minute. */
public final class AddressLimit {
  private static final int MAX_ADDRESSES = 20_000;

  private final int perMinute;
  private final Reason tooMany;
  private final Consumer<String> taken;
  private final Cache<String, Bucket> buckets =
      Caffeine.newBuilder()
          .maximumSize(MAX_ADDRESSES)
          .expireAfterAccess(Duration.ofMinutes(2))
          .build();

  /** Zero is no limit. */
  public AddressLimit(int perMinute, Reason tooMany) {
    this(perMinute, tooMany, address -> {});
  }

  AddressLimit(int perMinute, Reason tooMany, Consumer<String> taken) {
    this.taken = taken;
    this.perMinute = perMinute;
    this.tooMany = tooMany;
  }

  /** Counts one, or throws if the address has none left. */
  public void take(String address) {
    if (perMinute > 0) {
      if (!bucket(address).tryConsume(1)) {
        throw refusal();
      }
      taken.accept(address);
    }
  }

  /** Counts one even if none is left, and so takes it from the next minute. */
  void overdraw(String address) {
    if (perMinute > 0) {
      bucket(address).consumeIgnoringRateLimits(1);
    }
  }

  /** Throws if the address has none left, and counts nothing. */
  public void require(String address) {
    Bucket bucket = buckets.getIfPresent(address);
    if (bucket != null && bucket.getAvailableTokens() < 1) {
      throw refusal();
    }
  }

  private Bucket bucket(String address) {
    return buckets.get(
        address,
        unused ->
            Bucket.builder()
                .withNanosecondPrecision()
                .addLimit(
                    limit ->
                        limit
                            .capacity(perMinute)
                            .refillIntervally(perMinute, Duration.ofMinutes(1)))
                .build());
  }

  private Refusal refusal() {
    return new Refusal(ErrorCode.RATE_LIMITED, tooMany);
  }
}
