package fifteen.server.solver.lines;

import java.util.List;

/** Ways to steer a {@link Reduction}. Which one is best varies from board to board. */
public enum Tactic {
  /** Far tiles first, with the gap kept roaming. */
  SWEEPING(2, true),

  /** Far tiles first, with the gap left to settle where it likes. */
  STEEP(2, false),

  /** Nearer to plain distance. */
  GENTLE(1.4, false);

  private static final int MOST_CELLS_FOR_TWO_TRIES = 144;

  private final double power;
  private final boolean chargesGap;

  Tactic(double power, boolean chargesGap) {
    this.power = power;
    this.chargesGap = chargesGap;
  }

  /** Those worth trying on a board. On the largest, one wide beam beats two narrow ones. */
  public static List<Tactic> forCells(int cells) {
    return cells > MOST_CELLS_FOR_TWO_TRIES ? List.of(SWEEPING) : List.of(STEEP, GENTLE);
  }

  /** The disorder of a tile this many rows and columns from home. */
  double disorder(int rows, int columns) {
    return StrictMath.pow(rows * rows + columns * columns, power / 2);
  }

  boolean chargesGap() {
    return chargesGap;
  }
}
