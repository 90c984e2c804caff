package fifteen.server.simulation;

import fifteen.server.ManualClock;

/**
 * One direction of a network link: it has a delay with jitter, stalls now and then, and keeps
 * order.
 */
final class Line {
  private final World world;
  private final ManualClock clock;
  private final int delayMs;
  private long lastAt;

  Line(World world, ManualClock clock, int delayMs) {
    this.world = world;
    this.clock = clock;
    this.delayMs = delayMs;
  }

  void carry(Runnable arrival) {
    int jitterMs = world.dice.below(1 + delayMs * 2 / 5) - delayMs / 5;
    int stallMs = world.dice.oneIn(20) ? world.dice.among(300, 2_000) : 0;
    lastAt = Math.max(lastAt, clock.now() + delayMs + jitterMs + stallMs);
    var unused = clock.at(lastAt, () -> world.guarded(arrival));
  }
}
