package fifteen.protocol.message;

/** The reasons for which the server closes a socket. */
public enum CloseCode {
  LEFT(1000),
  SHUTDOWN(1001),
  BROKE_LIMIT(1008),
  TRY_LATER(1013),
  REPLACED(4001),
  KICKED(4002),
  ROOM_ENDED(4003),
  MOVED(1012);

  private final int number;

  CloseCode(int number) {
    this.number = number;
  }

  public int number() {
    return number;
  }
}
