package fifteen.server.solver.lines;

import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A beam search: it takes every step from each of its positions and keeps the best few, again and
 * again. It finds short ways but may get stuck, so it promises only to leave the board no worse.
 */
final class Beam {
  /** Positions that one run may keep, which bounds its memory. */
  private static final int HISTORY = 1 << 20;

  /** Steps with no new best position after which a run gives up. */
  private static final int TIMEOUT = 30;

  private static final int POSITIONS_PER_CHECKPOINT = 1 << 10;

  /** One depth's positions. Each is a row of {@link Objective#positionLength} values. */
  private static final class Layer {
    final short[] positions;
    final int[] gaps;
    final long[] hashes;

    /** Counted from that of the run's first position. */
    final int[] disorders;

    int count;

    Layer(int width, int positionLength) {
      positions = new short[width * positionLength];
      gaps = new int[width];
      disorders = new int[width];
      hashes = new long[width];
    }
  }

  private final MutableBoard board;
  private final Throttle throttle;
  private final int width;
  private final int stride;
  private final long[] keys;
  private final BestMoves bestMoves;

  /** Hashes of positions met lately. A clash forgets one, which costs only a repeat. */
  private final long[] seen;

  /** For each depth and position, the move that made it: its parent's index and a step. */
  private final int[] history;

  private Layer layer;
  private Layer spare;

  Beam(MutableBoard board, int width, Throttle throttle) {
    this.board = board;
    this.throttle = throttle;
    this.width = width;
    stride = Objective.positionLength(board.grid());
    keys = new SplittableRandom(0).longs(2L * board.grid().cells()).toArray();
    bestMoves = new BestMoves(width * Grid.STEPS);
    seen = new long[Integer.highestOneBit(width) * 32];
    history = new int[Math.min(HISTORY, width * 1024)];
    layer = new Layer(width, stride);
    spare = new Layer(width, stride);
  }

  /** Plays the best way found towards {@code objective}, and says whether the run was cut short. */
  boolean search(Objective objective) {
    start(objective);
    int bestScore = objective.pull(layer.positions, 0, board.gap(), board.gap());
    int bestDepth = 0;
    int bestMove = 0;
    int depth = 0;
    while (depth - bestDepth < TIMEOUT && (depth + 1) * width <= history.length) {
      offerMoves(objective);
      if (bestMoves.isEmpty()) {
        break;
      }
      if (bestMoves.bestScore() < bestScore) {
        bestScore = bestMoves.bestScore();
        bestDepth = depth + 1;
        bestMove = bestMoves.bestMove();
      }
      if (Objective.isReached(bestScore)) {
        break;
      }
      descend(objective, depth++);
    }
    board.play(path(bestDepth, bestMove));
    return !Objective.isReached(bestScore) && bestDepth > 0 && (depth + 1) * width > history.length;
  }

  private void start(Objective objective) {
    Arrays.fill(seen, 0);
    objective.write(layer.positions);
    layer.gaps[0] = board.gap();
    layer.disorders[0] = 0;
    layer.hashes[0] = 1;
    layer.count = 1;
    seen[slot(1)] = 1;
  }

  private void offerMoves(Objective objective) {
    bestMoves.clear();
    for (int parent = 0; parent < layer.count; parent++) {
      if (parent % POSITIONS_PER_CHECKPOINT == 0) {
        throttle.checkpoint();
      }
      int gap = layer.gaps[parent];
      for (int step = 0; step < Grid.STEPS; step++) {
        int from = board.gapAfter(gap, step);
        if (from == Grid.NONE) {
          continue;
        }
        int tile = layer.positions[parent * stride + from];
        long hash = layer.hashes[parent] + hashChange(tile, from, gap);
        if (seen[slot(hash)] != hash) {
          seen[slot(hash)] = hash;
          int disorder = layer.disorders[parent] + objective.disorderChange(tile, from, gap);
          int pull = objective.pull(layer.positions, parent * stride, from, gap);
          bestMoves.offer(parent * Grid.STEPS + step, disorder + pull);
        }
      }
    }
  }

  private void descend(Objective objective, int depth) {
    Layer next = spare;
    next.count = bestMoves.copyBest(width, history, depth * width);
    for (int child = 0; child < next.count; child++) {
      int move = history[depth * width + child];
      int parent = move / Grid.STEPS;
      int gap = layer.gaps[parent];
      int from = board.grid().gapAfter(gap, move % Grid.STEPS);
      int tile = layer.positions[parent * stride + from];
      System.arraycopy(layer.positions, parent * stride, next.positions, child * stride, stride);
      objective.slide(next.positions, child * stride, from, gap);
      next.gaps[child] = from;
      next.disorders[child] = layer.disorders[parent] + objective.disorderChange(tile, from, gap);
      next.hashes[child] = layer.hashes[parent] + hashChange(tile, from, gap);
    }
    spare = layer;
    layer = next;
  }

  private int[] path(int length, int lastMove) {
    int[] steps = new int[length];
    int move = lastMove;
    for (int i = length - 1; i >= 0; i--) {
      steps[i] = move % Grid.STEPS;
      move = i > 0 ? history[(i - 1) * width + move / Grid.STEPS] : 0;
    }
    return steps;
  }

  private long hashChange(int tile, int from, int to) {
    return keys[2 * tile] * (keys[2 * to + 1] - keys[2 * from + 1]);
  }

  private int slot(long hash) {
    return (int) (hash >>> 40) & (seen.length - 1);
  }
}
