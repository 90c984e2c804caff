package fifteen.server.race;

import java.util.List;

/**
 * Turns arrivals into fair times. A racer's time runs from the moment the board reaches them, so
 * their round trip is taken off each arrival. Just after a restart, their own clock counts instead.
 */
final class Timekeeper {
  private static final int OWN_CLOCKS_MS = 5_000;

  private final List<Racer> racers;
  private final int creditMs;
  private int ownClocksUntilMs;

  Timekeeper(List<Racer> racers, int creditMs) {
    this.racers = racers;
    this.creditMs = creditMs;
  }

  void serverWentDown() {
    ownClocksUntilMs = Integer.MAX_VALUE;
  }

  void serverCameBack(int nowMs) {
    ownClocksUntilMs = Math.min(ownClocksUntilMs, nowMs + OWN_CLOCKS_MS);
  }

  boolean trustsOwnClocks(int nowMs) {
    return nowMs < ownClocksUntilMs;
  }

  /**
   * The racer's credit: the one fixed at their first step, or the one that a step now would fix.
   */
  int lagOf(Racer racer, int nowMs) {
    Integer fixed = racer.lagMs();
    return fixed != null
        ? fixed
        : Math.min(nowMs - racer.delayMs(), Math.min(racer.roundTripMs(), creditMs));
  }

  /** From when on no step can arrive that counts as taken before {@code timeMs}. */
  int settledAt(int timeMs) {
    int slowest = 0;
    for (Racer racer : racers) {
      if (racer.isSolving()) {
        slowest = Math.max(slowest, lagOf(racer, Integer.MAX_VALUE));
      }
    }
    return Math.max(ownClocksUntilMs, timeMs + slowest);
  }
}
