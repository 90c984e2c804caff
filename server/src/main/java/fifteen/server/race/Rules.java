package fifteen.server.race;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Settings;
import fifteen.protocol.record.Ranking;
import java.util.Comparator;

/**
 * What differs from one kind of race to another. Each racer's course is their own.
 *
 * @param ranking the order in which those who have solved are given their places
 * @param lagCreditMs the most that a slow link is forgiven
 */
public record Rules(
    Comparator<Racer> ranking, Ending ending, Visibility visibility, int lagCreditMs) {
  public static Rules of(Settings settings) {
    int limitMs =
        settings.timeLimitSeconds() > 0 ? settings.timeLimitSeconds() * 1000 : Ending.NEVER;
    if (settings.goal() == Goal.MOVES) {
      return new Rules(
          Ranking.shortestFirst(Racer::seq, Racer::lastStepMs),
          new Ending(limitMs, 0, true),
          Visibility.OWN_STEPS,
          settings.lagCreditMs());
    }
    return new Rules(
        Ranking.fastestFirst(Racer::lastStepMs),
        new Ending(limitMs, settings.graceSeconds() * 1000, false),
        Visibility.EVERY_STEP,
        settings.lagCreditMs());
  }
}
