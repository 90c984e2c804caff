package fifteen.server.club;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.Attribution;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A race as the table sees it.
 *
 * @param number grows with each race that is stored
 * @param timedSize absent where its times cannot be compared with other races'
 * @param rated false where handicaps decided as much as skill
 * @param results of those who were members, best first
 */
public record CountedRace(
    long number, Instant startedAt, @Nullable Size timedSize, boolean rated, List<Result> results) {
  /** Only a finisher has a time. See {@link Member#racer}. */
  public record Result(long racer, @Nullable Integer timeMs) {}

  /** Whether a race in a club's room counts for the {@code members} who were in it. */
  public static boolean counts(RaceRecord record, Attribution attribution, long members) {
    boolean hasWinner = record.players().stream().anyMatch(racer -> racer.place() != null);
    return members >= 2 && !attribution.chosenBoard() && (hasWinner || !attribution.stopped());
  }

  public static boolean isRated(RaceRecord record) {
    return record.players().stream().allMatch(racer -> racer.handicap() == null);
  }

  /**
   * Whether its times are those of the plain game. A short walk would set a best that no shuffle
   * could beat.
   */
  public static boolean isTimed(RaceRecord record) {
    Settings settings = record.settings();
    return settings.format() == Format.SINGLE
        && settings.deal() == Deal.RANDOM
        && settings.goal() == Goal.TIME
        && !settings.get(Setting.BLIND)
        && isRated(record);
  }

  /** From 0 for the winner. All who did not finish share the last rank. */
  int[] ranks() {
    int[] ranks = new int[results.size()];
    for (int i = 1; i < ranks.length; i++) {
      ranks[i] = results.get(i - 1).timeMs == null ? ranks[i - 1] : i;
    }
    return ranks;
  }
}
