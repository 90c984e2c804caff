package fifteen.protocol.puzzle;

import fifteen.protocol.reason.Reason;

/** The way one tile slides into the gap. */
public enum Step {
  U,
  D,
  L,
  R;

  public static Step of(char letter) {
    return switch (letter) {
      case 'U' -> U;
      case 'D' -> D;
      case 'L' -> L;
      case 'R' -> R;
      default ->
          throw new BadInputException(Reason.NOT_A_STEP, Text.excerpt(String.valueOf(letter)));
    };
  }

  public char letter() {
    return name().charAt(0);
  }

  public Step reverse() {
    return switch (this) {
      case U -> D;
      case D -> U;
      case L -> R;
      case R -> L;
    };
  }

  /** The cell whose tile this step slides into {@code gap}, or -1 where that is past an edge. */
  public int source(Size size, int gap) {
    int width = size.width();
    return switch (this) {
      case U -> gap + width < size.cells() ? gap + width : -1;
      case D -> gap >= width ? gap - width : -1;
      case L -> gap % width < width - 1 ? gap + 1 : -1;
      case R -> gap % width > 0 ? gap - 1 : -1;
    };
  }
}
