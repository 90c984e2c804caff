package fifteen.protocol.message;

import fifteen.protocol.puzzle.BadInputException;
import java.util.function.Supplier;

/** Bad input, with the code that tells a program what was wrong. */
public class Refusal extends BadInputException {
  private final ErrorCode code;
  private final String reason;

  public Refusal(ErrorCode code, String reason) {
    super(reason);
    this.code = code;
    this.reason = reason;
  }

  /** Runs {@code reader}, and gives this code to any bad input that it meets. */
  public static <T> T as(ErrorCode code, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (BadInputException e) {
      throw new Refusal(code, String.valueOf(e.getMessage()));
    }
  }

  public ErrorCode code() {
    return code;
  }

  public ServerMessage.Failure toMessage() {
    return new ServerMessage.Failure(code, reason);
  }
}
