package fifteen.protocol.message;

/** What wins a race. */
public enum Goal {
  TIME,
  MOVES
}
