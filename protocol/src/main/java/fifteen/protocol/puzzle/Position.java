package fifteen.protocol.puzzle;

import java.util.Comparator;
import java.util.Optional;

/** How far along a course a racer is. A finished racer stays on the last stage, with it won. */
public record Position(Course course, int stage, Board board) {
  /** Furthest along first: by stage, then by distance left. */
  public static final Comparator<Position> AHEAD_FIRST =
      Comparator.comparingInt(Position::stage)
          .reversed()
          .thenComparingInt(position -> position.board().distance());

  public boolean isFinished() {
    return board.isWon();
  }

  public int boardsWon() {
    return isFinished() ? stage + 1 : stage;
  }

  /** Empty where the step is illegal or the course is finished. Winning a board brings the next. */
  public Optional<Position> after(Step step) {
    return isFinished() ? Optional.empty() : board.after(step).map(this::reaching);
  }

  private Position reaching(Board moved) {
    return moved.isWon() && stage + 1 < course.boards().size()
        ? new Position(course, stage + 1, course.boards().get(stage + 1))
        : new Position(course, stage, moved);
  }
}
