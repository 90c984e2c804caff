package fifteen.server.solver;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Step;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Breadth-first search from the won board, sharing no code with the solver. */
public final class Exhaustive {
  private Exhaustive() {}

  /** Each board within {@code depth} steps of winning, and its true distance, nearest first. */
  public static Map<Board, Integer> distances(Size size, int depth) {
    Map<Board, Integer> distances = new LinkedHashMap<>(Map.of(Board.won(size), 0));
    var queue = new ArrayDeque<>(List.of(Board.won(size)));
    while (!queue.isEmpty() && distances.get(queue.element()) < depth) {
      Board board = queue.remove();
      for (Step step : Step.values()) {
        board
            .after(step)
            .filter(next -> distances.putIfAbsent(next, distances.get(board) + 1) == null)
            .ifPresent(queue::add);
      }
    }
    return distances;
  }
}
