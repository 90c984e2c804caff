package fifteen.protocol.puzzle;

/** A board as somebody gave it: written out, or as a scramble, which still needs a size. */
public sealed interface GivenBoard permits Board, Scramble {
  /** The board that is meant where scrambles are for {@code scrambleSize}. */
  Board resolve(Size scrambleSize);
}
