package fifteen.protocol.message;

/** Whether a member is dealt into races. */
public enum Role {
  PLAYER,
  SPECTATOR
}
