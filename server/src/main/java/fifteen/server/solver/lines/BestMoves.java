package fifteen.server.solver.lines;

import java.util.Arrays;

/** Picks the lowest-scoring of many moves without sorting them, since their scores lie close. */
final class BestMoves {
  /** Scores further than this from the best count as equal. */
  private static final int RANGE = 255;

  private final int[] moves;
  private final int[] scores;
  private final int[] tally = new int[RANGE + 1];
  private int count;
  private int best;

  BestMoves(int capacity) {
    moves = new int[capacity];
    scores = new int[capacity];
  }

  void clear() {
    count = 0;
    best = 0;
  }

  void offer(int move, int score) {
    moves[count] = move;
    scores[count] = score;
    if (score < scores[best]) {
      best = count;
    }
    count++;
  }

  boolean isEmpty() {
    return count == 0;
  }

  int bestScore() {
    return scores[best];
  }

  int bestMove() {
    return moves[best];
  }

  /** Writes the best {@code limit} moves, or all if there are fewer, and returns how many. */
  int copyBest(int limit, int[] target, int offset) {
    Arrays.fill(tally, 0);
    for (int i = 0; i < count; i++) {
      tally[behind(i)]++;
    }
    int cut = 0;
    int roomAtCut = limit;
    while (cut < RANGE && tally[cut] < roomAtCut) {
      roomAtCut -= tally[cut++];
    }
    int written = 0;
    for (int i = 0; i < count; i++) {
      if (behind(i) < cut || (behind(i) == cut && roomAtCut-- > 0)) {
        target[offset + written++] = moves[i];
      }
    }
    return written;
  }

  private int behind(int index) {
    return Math.min(scores[index] - scores[best], RANGE);
  }
}
