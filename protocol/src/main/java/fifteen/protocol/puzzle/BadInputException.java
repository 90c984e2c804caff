package fifteen.protocol.puzzle;

/** Input that cannot be used. The message names the cause, in words fit to show to a player. */
public class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    // Bad input is routine, and anyone can send it: a stack trace would be all cost.
    super(message, null, false, false);
  }
}
