package fifteen.server.tictactoe;

import static fifteen.server.tictactoe.Grid.COMPUTER;
import static fifteen.server.tictactoe.Grid.PLAYER;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** How the computer plays. */
public enum Opponent {
  /** Wins if it can, else blocks, else takes a corner, the centre or an edge. A fork beats it. */
  CASUAL,
  /** Looks to the end of every game, and so never loses. */
  PERFECT;

  private static final int CENTRE = 5;

  /** The free cells that it likes best. Chance picks among them. */
  List<Integer> choices(Grid grid) {
    IntUnaryOperator worth =
        switch (this) {
          case CASUAL -> cell -> ruleOfThumb(grid, cell);
          case PERFECT -> cell -> outlook(grid, cell, COMPUTER);
        };
    return grid.freeCells().stream()
        .collect(groupingBy(worth::applyAsInt, TreeMap::new, toList()))
        .lastEntry()
        .getValue();
  }

  private static int ruleOfThumb(Grid grid, int cell) {
    if (grid.with(cell, COMPUTER).isWonBy(COMPUTER)) {
      return 4;
    }
    if (grid.with(cell, PLAYER).isWonBy(PLAYER)) {
      return 3;
    }
    boolean corner = cell % 2 == 1 && cell != CENTRE;
    return corner ? 2 : cell == CENTRE ? 1 : 0;
  }

  /** What a move is worth to its maker against best play. The sooner a win, the more. */
  private static int outlook(Grid grid, int cell, char mark) {
    Grid next = grid.with(cell, mark);
    List<Integer> replies = next.freeCells();
    if (next.isWonBy(mark)) {
      return 1 + replies.size();
    }
    char rival = mark == PLAYER ? COMPUTER : PLAYER;
    return -replies.stream().mapToInt(reply -> outlook(next, reply, rival)).max().orElse(0);
  }
}
