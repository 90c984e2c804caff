package fifteen.protocol.message;

/** What a room is doing. */
public enum Phase {
  LOBBY,
  COUNTDOWN,
  RACING
}
