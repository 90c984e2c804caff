package fifteen.protocol.message;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Course;
import org.jspecify.annotations.Nullable;

/** How many boards a racer must win, and how long after the others they start. */
public record Handicap(int boards, int delayMs) {
  public static final int MAX_BOARDS = 50;
  public static final int MAX_DELAY_MS = 120_000;
  public static final Handicap NONE = new Handicap(1, 0);

  public Handicap {
    if (boards < 1 || boards > MAX_BOARDS || delayMs < 0 || delayMs > MAX_DELAY_MS) {
      throw new BadInputException("A handicap is 1 to 50 boards, and a delay of up to 120,000 ms.");
    }
  }

  /** A racer's own boards. In a race with handicaps every racer has one, and otherwise none has. */
  public static Course courseOf(@Nullable Handicap handicap, Course longest) {
    return handicap == null || handicap.boards >= longest.boards().size()
        ? longest
        : new Course(longest.boards().subList(0, handicap.boards));
  }
}
