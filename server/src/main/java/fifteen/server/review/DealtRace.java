package fifteen.server.review;

import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import java.util.Optional;

/** What a review needs of a race: its boards, and how they were dealt. */
public record DealtRace(Course course, Settings settings, Seed seed) {
  public static DealtRace of(RaceRecord record) {
    return new DealtRace(record.boards(), record.settings(), record.seed());
  }

  /** A walk in reverse wins its board, and on a large one it can beat the solver. */
  Optional<Solution> walkBack(int stage) {
    if (settings.deal() != Deal.WALK) {
      return Optional.empty();
    }
    Steps steps = Deal.walkBack(course.boards().get(stage).size(), seed, stage, settings.depth());
    return Optional.of(new Solution(steps.length(), false, steps));
  }
}
