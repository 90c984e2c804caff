package fifteen.server.hub.limits;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.local.SynchronizationStrategy;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** How many frames one socket may send. They arrive one at a time, so this needs no lock. */
public final class MessageLimit {
  /** What to do with a frame. */
  public enum Verdict {
    ACCEPT,
    WARN,
    DROP,
    CLOSE
  }

  private final LongSupplier nowMs;
  private final Bucket allowed;

  /** Frames over the limit that are dropped before the socket is closed. */
  private @Nullable Bucket dropped;

  private long warnedAt = Long.MIN_VALUE;

  public MessageLimit(LongSupplier nowMs) {
    this.nowMs = nowMs;
    allowed = bucket(400, 200);
  }

  public static Refusal refusal() {
    return new Refusal(ErrorCode.RATE_LIMITED, "Too many messages. The limit is 200 a second.");
  }

  public Verdict judge() {
    if (allowed.tryConsume(1)) {
      return Verdict.ACCEPT;
    }
    if (dropped == null) {
      dropped = bucket(400, 20);
    }
    if (!dropped.tryConsume(1)) {
      return Verdict.CLOSE;
    }
    if (nowMs.getAsLong() < warnedAt + 1000) {
      return Verdict.DROP;
    }
    warnedAt = nowMs.getAsLong();
    return Verdict.WARN;
  }

  /** Piled-up accents make 500 characters 16 KiB, and the whole room has to read them. */
  public void chargeForLength(String chat) {
    int extra = (chat.length() - 1) / ClientMessage.Say.MAX_CHARACTERS;
    if (extra > 0) {
      allowed.consumeIgnoringRateLimits(extra);
    }
  }

  private Bucket bucket(int burst, int perSecond) {
    return Buckets.on(nowMs)
        .withSynchronizationStrategy(SynchronizationStrategy.NONE)
        .addLimit(limit -> limit.capacity(burst).refillGreedy(perSecond, Duration.ofSeconds(1)))
        .build();
  }
}
