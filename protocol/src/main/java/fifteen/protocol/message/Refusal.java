package fifteen.protocol.message;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.reason.Reason;
import java.util.Map;
import java.util.function.Supplier;

/** Bad input, with the code that tells a program what was wrong. */
public class Refusal extends BadInputException {
  private final ErrorCode code;

  /** {@code values} fill the reason's blanks, in their order. */
  public Refusal(ErrorCode code, Reason reason, Object... values) {
    super(reason, values);
    this.code = code;
  }

  /**
   * As in release 1.0.
   *
   * @deprecated a client cannot translate a sentence that has no {@link Reason}
   */
  @Deprecated
  public Refusal(ErrorCode code, String message) {
    super(message);
    this.code = code;
  }

  private Refusal(ErrorCode code, BadInputException bad) {
    super(String.valueOf(bad.getMessage()), bad.reason(), bad.values());
    this.code = code;
  }

  /** The refusal that another server sent. */
  public Refusal(ServerMessage.Failure sent) {
    super(
        sent.message(),
        requireNonNullElse(sent.reason(), Reason.OTHER),
        requireNonNullElse(sent.values(), Map.of()));
    code = sent.code();
  }

  /** Runs {@code reader}, and gives this code to any bad input that it meets. */
  public static <T> T as(ErrorCode code, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (BadInputException e) {
      throw new Refusal(code, e);
    }
  }

  public ErrorCode code() {
    return code;
  }

  public ServerMessage.Failure toMessage() {
    return new ServerMessage.Failure(code, String.valueOf(getMessage()), reason(), values());
  }
}
