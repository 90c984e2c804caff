package fifteen.server.race;

/**
 * When a race ends for those still solving.
 *
 * @param graceMs how long they may go on after the winner's time
 * @param placesAtEnd whether a later finish can be the better one, so that no place is given before
 *     the end
 */
public record Ending(int limitMs, int graceMs, boolean placesAtEnd) {
  /** The limit of a race that has none: about 23 days, with room to add to it. */
  public static final int NEVER = 2_000_000_000;

  int afterFinishAt(int timeMs) {
    return placesAtEnd ? limitMs : Math.min(limitMs, timeMs + graceMs);
  }
}
