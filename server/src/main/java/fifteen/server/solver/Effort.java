package fifteen.server.solver;

/**
 * How hard to try for a proof at 4x4. Budgets count positions, not time, so a board gets the same
 * answer on any machine.
 */
public enum Effort {
  /** Somebody is waiting: under a second, and never behind the building of tables. */
  QUICK(5_000_000),

  /** Far more than a shuffle needs, yet bearable in a server that has others to solve. */
  THOROUGH(200_000_000),

  /** Many minutes, for somebody who asked for this one board. */
  MAXIMUM(10_000_000_000L);

  private final long nodes;

  Effort(long nodes) {
    this.nodes = nodes;
  }

  long nodes() {
    return nodes;
  }
}
