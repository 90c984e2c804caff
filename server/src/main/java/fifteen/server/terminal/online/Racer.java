package fifteen.server.terminal.online;

import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Steps;
import java.util.Comparator;
import java.util.List;

/**
 * One racer as the server last told of them. {@code place} and {@code timeMs} are 0 until known.
 */
record Racer(
    String id, String name, Status status, int moves, Position position, int place, int timeMs) {

  static final Comparator<Racer> BEST_FIRST =
      Comparator.<Racer, Boolean>comparing(racer -> racer.status == Status.FORFEIT)
          .thenComparingInt(racer -> racer.place == 0 ? Integer.MAX_VALUE : racer.place)
          .thenComparing(Racer::position, Position.AHEAD_FIRST);

  static Position after(Position start, Steps steps) {
    Position position = start;
    for (int i = 0; i < steps.length(); i++) {
      position = position.after(steps.get(i)).orElse(position);
    }
    return position;
  }

  Racer after(Steps steps) {
    return at(moves + steps.length(), after(position, steps));
  }

  Racer at(int seq, Position reached) {
    return new Racer(id, name, status, seq, reached, place, timeMs);
  }

  Racer finished(int place, int timeMs) {
    return new Racer(id, name, Status.FINISHED, moves, position, place, timeMs);
  }

  Racer forfeited() {
    return new Racer(id, name, Status.FORFEIT, moves, position, 0, 0);
  }

  /** From 0 to 1: how much of the whole course's distance is behind them. */
  double shareDone() {
    List<Board> boards = position.course().boards();
    int whole = boards.stream().mapToInt(Board::distance).sum();
    int toCome = boards.stream().skip(position.stage() + 1L).mapToInt(Board::distance).sum();
    return Math.max(0, 1 - (double) (toCome + position.board().distance()) / whole);
  }
}
