package fifteen.server.race;

/**
 * When a race ends for those still solving.
 *
 * @param graceMs how long they may go on after the winner's time
 */
public record Ending(int limitMs, int graceMs) {
  /** The limit of a race that has none: about 23 days, with room to add to it. */
  public static final int NEVER = 2_000_000_000;

  int afterFinishAt(int timeMs) {
    return Math.min(limitMs, timeMs + graceMs);
  }
}
