package fifteen.server.solver.core;

/** Lets the caller slow or stop long work, which calls it about once a millisecond. */
@FunctionalInterface
public interface Throttle {
  Throttle NONE = () -> {};

  /** May rest, do other work, or throw to abandon this work. */
  void checkpoint();

  /** Hears how far a proof has come: no solution has fewer steps. */
  default void needsAtLeast(int steps) {}
}
