package fifteen.protocol.puzzle;

import com.fasterxml.jackson.annotation.JsonValue;
import fifteen.protocol.reason.Reason;

/**
 * Steps from the won board, as csTimer writes them. No tile can go up or left from there, so a
 * scramble that begins that way tells how the gap moves.
 */
record Scramble(@JsonValue Steps steps) implements GivenBoard {
  @Override
  public Board resolve(Size size) {
    boolean movesGap = steps.get(0) == Step.U || steps.get(0) == Step.L;
    int[] tiles = Board.won(size).tiles();
    int gap = tiles.length - 1;
    for (int i = 0; i < steps.length(); i++) {
      int source = (movesGap ? steps.get(i).reverse() : steps.get(i)).source(size, gap);
      if (source < 0) {
        throw new BadInputException(Reason.SCRAMBLE_OFF_BOARD, i + 1, size);
      }
      tiles[gap] = tiles[source];
      tiles[source] = 0;
      gap = source;
    }
    return Board.of(size, tiles);
  }
}
