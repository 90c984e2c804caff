package fifteen.protocol.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small boards, against a search of everything that steps can reach. */
class ExhaustiveTest {
  @ParameterizedTest
  @ValueSource(strings = {"2x2", "3x2", "2x3", "4x2", "2x4"})
  void theParityRuleAgreesWithSearch(String written) {
    Size size = Size.parse(written);
    Set<Board> reachable = reachable(size);
    Set<Board> all =
        closure(
            Board.won(size),
            board ->
                IntStream.range(1, size.cells()).mapToObj(cell -> board.swapped(cell - 1, cell)));
    assertThat(all).hasSize(2 * reachable.size());
    assertThat(all.stream().filter(board -> board.isSolvable() != reachable.contains(board)))
        .isEmpty();
  }

  @Test
  void theRandomDealIsUniform() {
    var size = new Size(3, 2);
    Set<Board> allowed =
        reachable(size).stream().filter(board -> board.distance() >= 5).collect(Collectors.toSet());
    int each = 100;
    Map<Board, Long> counts =
        IntStream.range(0, allowed.size() * each)
            .mapToObj(n -> Deal.random(size, new Seed("seed " + n), 0))
            .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
    double chiSquared =
        counts.values().stream()
            .mapToDouble(count -> Math.pow((double) count - each, 2) / each)
            .sum();
    assertThat(counts.keySet()).isEqualTo(allowed);
    assertThat(chiSquared).isLessThan(allowed.size() + 4 * Math.sqrt(2.0 * allowed.size()));
  }

  private static Set<Board> reachable(Size size) {
    return closure(
        Board.won(size),
        board -> Arrays.stream(Step.values()).flatMap(step -> board.after(step).stream()));
  }

  private static Set<Board> closure(Board start, Function<Board, Stream<Board>> neighbours) {
    var seen = new HashSet<>(Set.of(start));
    var frontier = new ArrayDeque<>(seen);
    while (!frontier.isEmpty()) {
      neighbours.apply(frontier.remove()).filter(seen::add).forEach(frontier::add);
    }
    return seen;
  }
}
