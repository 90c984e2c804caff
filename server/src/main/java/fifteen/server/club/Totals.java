package fifteen.server.club;

import static java.util.Comparator.comparing;

import fifteen.protocol.puzzle.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One member's races, wins and times in one period. */
public final class Totals {
  public record Best(String size, @Nullable Integer bestMs, @Nullable Integer averageOfFiveMs) {}

  private static final int MAX_SIZES_SHOWN = 8;

  private final Map<Size, Solves> solves = new HashMap<>();
  private int races;
  private int wins;

  Totals() {}

  void add(boolean won, @Nullable Size timedSize, @Nullable Integer timeMs) {
    races++;
    wins += won ? 1 : 0;
    if (timedSize != null) {
      solves.computeIfAbsent(timedSize, size -> new Solves()).add(timeMs);
    }
  }

  int races() {
    return races;
  }

  int wins() {
    return wins;
  }

  int sizes() {
    return solves.size();
  }

  /** For the sizes that they race most, smallest first. */
  List<Best> bests() {
    return solves.entrySet().stream()
        .filter(entry -> entry.getValue().bestMs() != null)
        .sorted(comparing(entry -> -entry.getValue().count()))
        .limit(MAX_SIZES_SHOWN)
        .sorted(Map.Entry.comparingByKey(comparing(Size::cells).thenComparing(Size::width)))
        .map(entry -> best(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static Best best(Size size, Solves solves) {
    return new Best(size.toString(), solves.bestMs(), solves.averageOfFiveMs());
  }
}
