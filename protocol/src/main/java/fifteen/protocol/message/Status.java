package fifteen.protocol.message;

/** How a racer's race stands, or how it ended. */
public enum Status {
  RACING,
  FINISHED,
  FORFEIT,
  UNFINISHED
}
