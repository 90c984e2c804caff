package fifteen.server.simulation;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;

/** One racer, as one socket has been told. */
final class Lane {
  /** The part of a racer's view that a client must be able to work out from its messages. */
  record State(Status status, int seq, int stage, Board board, Integer place, Integer timeMs) {
    static State of(RaceView.RacerView racer) {
      return new State(
          racer.status(), racer.seq(), racer.stage(), racer.board(), racer.place(), racer.timeMs());
    }
  }

  /** The steps told since {@code go} or {@code welcome}. */
  final StringBuilder heard = new StringBuilder();

  Position position;
  Status status = Status.RACING;
  int seq;
  Integer place;
  Integer timeMs;

  Lane(Course course) {
    position = course.start();
  }

  Lane(Course course, RaceView.RacerView racer) {
    position =
        new Position(Handicap.courseOf(racer.handicap(), course), racer.stage(), racer.board());
    status = racer.status();
    seq = racer.seq();
    place = racer.place();
    timeMs = racer.timeMs();
    Check.same(racer.splits().size(), position.boardsWon(), "each won board has a split");
  }

  void advance(ServerMessage.Progress.Advance advance, boolean wasHidden) {
    Check.same(advance.seq(), seq, "progress has no gap and no repeat");
    Check.that(status == Status.RACING || wasHidden, "only those still racing make progress");
    for (int i = 0; i < advance.steps().length(); i++) {
      position = position.after(advance.steps().get(i)).orElse(null);
      Check.that(position != null, "progress holds only legal steps", advance);
    }
    heard.append(advance.steps());
    seq += advance.steps().length();
  }

  void finish(ServerMessage.Finished finished) {
    Check.that(position.isFinished(), "a finish comes after the winning step", finished);
    leave(Status.FINISHED);
    place = finished.place();
    timeMs = finished.timeMs();
  }

  void leave(Status outcome) {
    Check.same(status, Status.RACING, "a racer's race ends once");
    status = outcome;
  }

  State state() {
    return new State(status, seq, position.stage(), position.board(), place, timeMs);
  }
}
