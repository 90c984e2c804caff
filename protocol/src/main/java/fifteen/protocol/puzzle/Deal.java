package fifteen.protocol.puzzle;

import java.util.ArrayList;
import java.util.stream.IntStream;

/**
 * The ways to deal a board. Equal inputs give the same board on every machine, in every release.
 */
public enum Deal {
  RANDOM,
  WALK,
  CLASSIC,
  CUSTOM;

  public boolean isSeeded() {
    return this == RANDOM || this == WALK;
  }

  /** Uniform over the solvable boards that are not nearly won. */
  public static Board random(Size size, Seed seed, int stage) {
    var stream = new SeedStream(seed, size, stage);
    Board board;
    do {
      board = solvable(shuffled(size, stream));
    } while (board.distance() < size.width() + size.height());
    return board;
  }

  /** At least {@code depth} random steps from the won board, none undoing the one before. */
  public static Board walk(Size size, Seed seed, int stage, int depth) {
    return walk(size, seed, stage, depth, new StringBuilder());
  }

  /** The steps that win the board of {@link #walk} by retracing it. */
  public static Steps walkBack(Size size, Seed seed, int stage, int depth) {
    var undoing = new StringBuilder();
    walk(size, seed, stage, depth, undoing);
    return new Steps(undoing.reverse().toString());
  }

  private static Board walk(Size size, Seed seed, int stage, int depth, StringBuilder undoing) {
    var stream = new SeedStream(seed, size, stage);
    Board board = Board.won(size);
    Step undo = null;
    for (int taken = 0; taken < depth || board.isWon(); taken++) {
      var choices = new ArrayList<Step>();
      for (Step step : Step.values()) {
        if (step != undo && step.source(size, board.gap()) >= 0) {
          choices.add(step);
        }
      }
      Step step = choices.get(stream.below(choices.size()));
      board = board.after(step).orElseThrow();
      undo = step.reverse();
      undoing.append(undo.letter());
      if (board.isWon()) {
        undoing.setLength(0);
      }
    }
    return board;
  }

  /** Tiles descending, with 1 and 2 swapped where that would be unsolvable. */
  public static Board classic(Size size) {
    int last = size.cells() - 1;
    Board board = Board.of(size, IntStream.rangeClosed(0, last).map(cell -> last - cell).toArray());
    return board.isSolvable() ? board : board.swapped(last - 1, last - 2);
  }

  private static Board shuffled(Size size, SeedStream stream) {
    int[] tiles = Board.won(size).tiles();
    for (int cell = tiles.length - 1; cell > 0; cell--) {
      int other = stream.below(cell + 1);
      int tile = tiles[cell];
      tiles[cell] = tiles[other];
      tiles[other] = tile;
    }
    return Board.of(size, tiles);
  }

  /** Swapping the first two tiles pairs each unsolvable board with one solvable board. */
  private static Board solvable(Board board) {
    return board.isSolvable()
        ? board
        : board.swapped(board.gap() == 0 ? 1 : 0, board.gap() <= 1 ? 2 : 1);
  }
}
