package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;
import java.util.Map;

/** Input that cannot be used. The message names the cause, in words fit to show to a player. */
public class BadInputException extends RuntimeException {
  private final Reason reason;
  private final Map<String, Object> values;

  /** {@code values} fill the reason's blanks, in their order. */
  public BadInputException(Reason reason, Object... values) {
    this(reason.inEnglish(reason.fill(values)), reason, reason.fill(values));
  }

  /** For a sentence that no client is sent, such as the command line's. */
  public BadInputException(String message) {
    this(message, Reason.OTHER, Map.of());
  }

  protected BadInputException(String message, Reason reason, Map<String, Object> values) {
    // Bad input is routine, and anyone can send it: a stack trace would be all cost.
    super(message, null, false, false);
    this.reason = reason;
    this.values = values;
  }

  public Reason reason() {
    return reason;
  }

  public Map<String, Object> values() {
    return values;
  }
}
