package fifteen.server.hub.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.puzzle.Text;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.Visitor;
import java.time.Duration;

/**
 * Slows the guessing of room codes and room passwords. Past the limit a right guess is answered
 * like a wrong one, or the limit would hide nothing. A token needs no guess, and always works.
 */
public final class FailedAttempts {
  private final AddressLimit limit;

  /** A class whose room has lapsed asks for one code forty times, which is one guess. */
  private final Cache<String, Boolean> counted =
      Caffeine.newBuilder().maximumSize(20_000).expireAfterWrite(Duration.ofMinutes(1)).build();

  public FailedAttempts(Guesses guesses) {
    limit = guesses.limit("rooms", 30, Reason.TOO_MANY_WRONG_CODES);
  }

  /** Throws where the visitor may not even learn that a room exists. */
  public void allowLookUp(Visitor visitor) {
    if (!visitor.loggedIn() && visitor.watchKey() == null) {
      limit.require(visitor.address());
    }
  }

  /** Runs the join if the visitor has attempts left, and counts a wrong password. */
  public void attempt(Visitor visitor, ClientMessage.Join join, Runnable joining) {
    if (join.password() != null) {
      limit.require(visitor.address());
    } else if (join.token() == null) {
      allowLookUp(visitor);
    }
    try {
      joining.run();
    } catch (Refusal refusal) {
      if (refusal.code() == ErrorCode.WRONG_PASSWORD && join.password() != null) {
        limit.take(visitor.address());
      }
      allowLookUp(visitor);
      throw refusal;
    }
  }

  public Refusal unknownRoom(Visitor visitor, String code) {
    try {
      if (counted.asMap().putIfAbsent(visitor.address() + " " + Text.quote(code), true) == null) {
        limit.take(visitor.address());
      } else {
        limit.require(visitor.address());
      }
      return new Refusal(ErrorCode.NO_SUCH_ROOM, Reason.NO_SUCH_ROOM);
    } catch (Refusal limited) {
      return limited;
    }
  }
}
