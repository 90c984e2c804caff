package fifteen.server.hub.limits;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import io.github.bucket4j.Bucket;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one socket may send, and what its commands may cost. */
public final class SocketLimits {
  /** What to do with a frame. */
  public enum Verdict {
    ACCEPT,
    WARN,
    DROP,
    CLOSE
  }

  private static final int CHEAP_JOIN = 1_000;

  private final String address;
  private final LongSupplier nowMs;
  private final Supplier<Bucket> pool;
  private final Bucket frames;

  // These are apart, so that a racer's steps never wait for the debts of their chat.
  private final Allowance reading;
  private final Allowance commands;

  /** Frames over the limit that are dropped before the socket is closed. */
  private @Nullable Bucket dropped;

  private long warnedAt = Long.MIN_VALUE;

  SocketLimits(String address, LongSupplier nowMs, Supplier<Bucket> pool) {
    this.address = address;
    this.nowMs = nowMs;
    this.pool = pool;
    frames = Buckets.unshared(nowMs, 400, 200);
    reading = new Allowance(nowMs, pool);
    commands = new Allowance(nowMs, pool);
  }

  public static Refusal tooManyMessages() {
    return new Refusal(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_MESSAGES);
  }

  public Verdict judge(long work) {
    if (frames.tryConsume(1) && reading.trySpend(work)) {
      return Verdict.ACCEPT;
    }
    if (dropped == null) {
      dropped = Buckets.unshared(nowMs, 400, 20);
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
      frames.consumeIgnoringRateLimits(extra);
    }
  }

  /** Runs a command in its room's turn if the sender can afford it, and charges what it cost. */
  public void meter(ClientMessage message, RoomLoad room, Runnable command) {
    room.commandFrom(address);
    if (isNeverRefused(message)) {
      command.run();
      return;
    }
    if (!commands.hasAnyLeft()) {
      throw new Refusal(ErrorCode.RATE_LIMITED, Reason.ROOM_BUSY);
    }
    long before = room.work();
    if (message instanceof ClientMessage.Start
        || (message instanceof ClientMessage.Ready ready && ready.ready())) {
      room.askForRace(address, command);
    } else {
      command.run();
    }
    commands.spend(room.work() - before);
  }

  /**
   * A new socket has a new allowance, so a join is paid from the pool. A cheap one is always let
   * in.
   */
  public void meterJoin(RoomLoad room, Runnable join) {
    if (room.lastJoinWork() > CHEAP_JOIN && pool.get().getAvailableTokens() <= 0) {
      throw new Refusal(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_JOINS);
    }
    long before = room.work();
    join.run();
    room.joined(room.work() - before);
    if (room.lastJoinWork() > CHEAP_JOIN) {
      pool.get().consumeIgnoringRateLimits(room.lastJoinWork());
    }
  }

  /** These cost little, or only end what a command that was paid for began. */
  private static boolean isNeverRefused(ClientMessage message) {
    return message instanceof ClientMessage.Move
        || message instanceof ClientMessage.Ping
        || message instanceof ClientMessage.Forfeit
        || message instanceof ClientMessage.Stop
        || message instanceof ClientMessage.Leave;
  }
}
