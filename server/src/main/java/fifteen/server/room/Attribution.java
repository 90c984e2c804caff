package fifteen.server.room;

import fifteen.protocol.message.SeriesView;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whom an ended race belongs to, which its record does not say.
 *
 * @param people the person behind each racer that has one, by the racer's id
 * @param stopped whether the host ended it
 * @param podium the final table, if the race was the last of a series
 */
public record Attribution(
    String race,
    Map<String, String> people,
    @Nullable String club,
    @Nullable String dailyDate,
    boolean chosenBoard,
    boolean stopped,
    @Nullable SeriesView podium) {
  /** For a race that ends no series. */
  public Attribution(
      String race,
      Map<String, String> people,
      @Nullable String club,
      @Nullable String dailyDate,
      boolean chosenBoard,
      boolean stopped) {
    this(race, people, club, dailyDate, chosenBoard, stopped, null);
  }
}
