package fifteen.server.series;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
  @ParameterizedTest
  @CsvSource({
    "10 20 31, 20",
    "10 11, 11",
    "10 - 30,",
    "50 10 20 30 40, 30",
    "10 20 30 40 -, 30",
    "10 20 30 - -,",
    "10 20 30 40 50 600, 35"
  })
  void anAverageDropsTheBestAndTheWorstFromFiveRoundsOn(String times, Integer score) {
    List<Round> rounds =
        Stream.of(times.split(" ", -1))
            .map(
                time ->
                    time.equals("-")
                        ? new Round.Result("ana", null, null)
                        : new Round.Result("ana", 1, Integer.valueOf(time)))
            .map(result -> new Round("race", List.of(result), Map.of()))
            .toList();

    assertThat(new Scoring.Average().scores(rounds, List.of("ana")).get("ana")).isEqualTo(score);
  }

  @ParameterizedTest
  @CsvSource({"5, 2, 3 1", "30, 5, 24 18 12 6 1", "3, 5, 2 1", "40, 3, 27 14 1"})
  void aKnockoutSpreadsItsEliminationsOverItsRounds(int racers, int roundsInAll, String left) {
    var knockout = new Scoring.Knockout(roundsInAll);
    var rounds = new ArrayList<Round>();
    var counts = new ArrayList<String>();
    List<String> ids = IntStream.range(0, racers).mapToObj(n -> "m" + n).toList();
    while (ids.size() > 1) {
      rounds.add(
          new Round(
              "race", ids.stream().map(id -> new Round.Result(id, null, null)).toList(), Map.of()));
      ids = knockout.survivors(rounds);
      counts.add(String.valueOf(ids.size()));
    }

    assertThat(String.join(" ", counts)).isEqualTo(left);
  }
}
