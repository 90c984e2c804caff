package fifteen.server.series;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.Seed;
import fifteen.server.bot.Bot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvenOutTest {
  private static final List<Integer> LEVELS = List.of(1, 3, 5);
  private static final int RACES = 300;

  @ParameterizedTest
  @CsvSource({
    "60000, 10000, 6, 0",
    "65000, 10000, 6, 5000",
    "30000, 22000, 1, 8000",
    "100000, 60000, 2, 0",
    "100000, 1000, 50, 50000"
  })
  void theFasterGetMoreBoardsAndWaitOutTheRest(int slowMs, int fastMs, int boards, int delayMs) {
    assertThat(EvenOut.handicaps(Map.of("slow", List.of(slowMs), "fast", List.of(fastMs))))
        .containsEntry("fast", new Handicap(boards, delayMs));
  }

  @Test
  void nobodyWaitsOverTwentySecondsWhereMoreBoardsWouldDo() {
    var random = new SplittableRandom(15);
    for (int room = 0; room < 2_000; room++) {
      var times = new HashMap<String, List<Integer>>();
      random.ints(4, 2_000, 400_000).forEach(ms -> times.put("m" + ms, List.of(ms)));

      assertThat(EvenOut.handicaps(times).values())
          .allMatch(
              handicap -> handicap.delayMs() <= 20_000 || handicap.boards() == Handicap.MAX_BOARDS);
    }
  }

  /** Each bot's time for a board is drawn from its real times on 200 boards. */
  @Test
  void botsOfEveryLevelWinTheirShareWhenEachRaceIsEvenedOut() {
    var random = new SplittableRandom(15);
    Map<String, int[]> pools =
        LEVELS.stream().collect(Collectors.toMap(String::valueOf, level -> timesOf(level, random)));
    var recent = new TreeMap<String, List<Integer>>();
    var wins = new TreeMap<String, Integer>();
    pools.keySet().forEach(bot -> recent.put(bot, new ArrayList<>()));

    for (int race = -3; race < RACES; race++) {
      Map<String, Handicap> handicaps = race < 0 ? Map.of() : EvenOut.handicaps(recent);
      var finishes = new TreeMap<Integer, String>();
      recent.forEach(
          (bot, times) -> {
            Handicap handicap = handicaps.getOrDefault(bot, Handicap.NONE);
            int ms =
                random
                    .ints(handicap.boards(), 0, pools.get(bot).length)
                    .map(i -> pools.get(bot)[i])
                    .sum();
            finishes.put(handicap.delayMs() + ms, bot);
            times.add(ms / handicap.boards());
            times.subList(0, Math.max(0, times.size() - EvenOut.TIMES_USED)).clear();
          });
      wins.merge(finishes.firstEntry().getValue(), race < 0 ? 0 : 1, Integer::sum);
    }

    System.out.println("Wins of " + RACES + " by level: " + wins);
    assertThat(wins.values())
        .hasSize(3)
        .allSatisfy(count -> assertThat(count).isBetween(RACES / 5, RACES / 2));
  }

  private static int[] timesOf(int level, RandomGenerator random) {
    return IntStream.range(0, 200)
        .mapToObj(
            board ->
                Bot.script(Settings.DEFAULT.course(new Seed("board " + board)), level, random)
                    .times())
        .mapToInt(times -> times.get(times.length() - 1))
        .toArray();
  }
}
