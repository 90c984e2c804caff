package fifteen.server.race;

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
    return new Rules(
        Ranking.fastestFirst(Racer::lastStepMs),
        new Ending(
            settings.timeLimitSeconds() > 0 ? settings.timeLimitSeconds() * 1000 : Ending.NEVER,
            settings.graceSeconds() * 1000),
        Visibility.EVERY_STEP,
        settings.lagCreditMs());
  }
}
