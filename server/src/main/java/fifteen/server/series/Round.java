package fifteen.server.series;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One race of a series.
 *
 * @param results best first
 * @param teams each player's team at the time, by their id
 */
public record Round(String race, List<Result> results, Map<String, Integer> teams) {
  /** Only a finish has a place and a time. */
  public record Result(String id, @Nullable Integer place, @Nullable Integer timeMs) {}

  Optional<Result> finishOf(String id) {
    return results.stream()
        .filter(result -> result.id.equals(id) && result.place != null)
        .findFirst();
  }
}
