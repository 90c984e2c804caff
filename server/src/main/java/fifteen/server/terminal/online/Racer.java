package fifteen.server.terminal.online;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.RaceView.RacerView;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Ranking;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One racer as the server last reported them. */
record Racer(
    String id,
    String name,
    Status status,
    int moves,
    Position position,
    @Nullable Integer place,
    @Nullable Integer timeMs) {

  static final Comparator<Racer> BEST_FIRST =
      Ranking.bestFirst(Racer::place, Racer::status, Racer::position);

  static Racer of(RacerView view, Course longest) {
    var position =
        new Position(Handicap.courseOf(view.handicap(), longest), view.stage(), view.board());
    return new Racer(
        view.id(),
        view.name().text(),
        view.status(),
        view.seq(),
        position,
        view.place(),
        view.timeMs());
  }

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
    return new Racer(id, name, Status.FORFEIT, moves, position, null, null);
  }

  /** Whether the board in front of them has been moved on, as far as their position tells. */
  boolean hasBegunBoard() {
    return position.stage() == 0
        ? moves > 0
        : !position.board().equals(position.course().boards().get(position.stage()));
  }

  /** The server holds a finish until nobody on a slower link could beat it. */
  boolean awaitsPlace() {
    return position.isFinished() && place == null;
  }

  /** From 0 to 1: how much of the whole course's distance is behind them. */
  double shareDone() {
    List<Board> boards = position.course().boards();
    int whole = boards.stream().mapToInt(Board::distance).sum();
    int toCome = boards.stream().skip(position.stage() + 1L).mapToInt(Board::distance).sum();
    return Math.max(0, 1 - (double) (toCome + position.board().distance()) / whole);
  }
}
