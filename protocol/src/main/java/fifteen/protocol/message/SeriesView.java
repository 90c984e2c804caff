package fifteen.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a series stands, best first.
 *
 * @param round how many rounds have been played
 * @param races the id of each of them
 */
public record SeriesView(
    int round, boolean over, List<SeriesRow> table, List<TeamScore> teams, List<String> races) {
  /**
   * One racer. Equal scores share a place, and with no score there is none.
   *
   * @param rounds for each round, their points, time or place, by the kind of series; 0 for none
   */
  public record SeriesRow(
      String id,
      Name name,
      @Nullable Integer score,
      @Nullable Integer place,
      boolean out,
      @Nullable Integer previousPlace,
      List<Integer> rounds,
      @Nullable Integer team,
      @Nullable String person) {}

  /** Teams are numbered from 1, and score their members' mean. */
  public record TeamScore(int team, double score, int place) {}
}
