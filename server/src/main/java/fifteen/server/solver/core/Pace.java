package fifteen.server.solver.core;

/** The caller's hold on long work, which checks in about once a millisecond. */
@FunctionalInterface
public interface Pace {
  Pace FLAT_OUT = () -> {};

  /** May rest, do other work, or throw to abandon this work. */
  void checkpoint();
}
