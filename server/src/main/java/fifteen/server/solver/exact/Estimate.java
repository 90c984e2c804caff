package fifteen.server.solver.exact;

/** A lower bound on the steps left, kept up to date as a search slides tiles. 0 means won. */
interface Estimate {
  int value();

  /**
   * Takes the slide if the bound after it is at most {@code allowed}, and returns that bound.
   * Otherwise changes nothing and returns more than {@code allowed}.
   */
  int trySlide(int tile, int from, int to, int allowed);

  /** Takes back the latest slide, given as it was to {@link #trySlide}. */
  void undo(int tile, int from, int to);
}
