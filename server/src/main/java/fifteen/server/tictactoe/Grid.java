package fifteen.server.tictactoe;

import java.util.List;
import java.util.stream.IntStream;

/** Nine cells, numbered 1 to 9 row by row. Each holds a mark, or its number while it is free. */
record Grid(String cells) {
  static final char PLAYER = 'X';
  static final char COMPUTER = 'O';
  static final Grid EMPTY = new Grid("123456789");

  private static final int[][] LINES = {
    {1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {1, 4, 7}, {2, 5, 8}, {3, 6, 9}, {1, 5, 9}, {3, 5, 7}
  };

  char at(int cell) {
    return cells.charAt(cell - 1);
  }

  boolean isFree(int cell) {
    return Character.isDigit(at(cell));
  }

  List<Integer> freeCells() {
    return IntStream.rangeClosed(1, 9).filter(this::isFree).boxed().toList();
  }

  Grid with(int cell, char mark) {
    return new Grid(cells.substring(0, cell - 1) + mark + cells.substring(cell));
  }

  boolean isWonBy(char mark) {
    for (int[] line : LINES) {
      if (at(line[0]) == mark && at(line[1]) == mark && at(line[2]) == mark) {
        return true;
      }
    }
    return false;
  }

  boolean isOver() {
    return isWonBy(PLAYER) || isWonBy(COMPUTER) || freeCells().isEmpty();
  }

  String picture() {
    return String.join("\n---+---+---\n", row(1), row(4), row(7));
  }

  private String row(int first) {
    return " " + at(first) + " | " + at(first + 1) + " | " + at(first + 2);
  }
}
