package fifteen.server.room;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import fifteen.server.bot.Bot;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A race that is dealt but not yet shown: its boards, and what each bot will do on them.
 *
 * @param raceId tells it from the lineup of a countdown that was called off
 * @param course the longest that any member's handicap asks for
 */
public record Lineup(String raceId, Seed seed, Course course, Map<String, Script> scripts) {
  /**
   * The dealing, as work that touches no room.
   *
   * @param steps about how many the deal and its bots take, as a measure of its cost
   */
  public record Order(Supplier<Lineup> work, boolean hasBots, long steps) {}

  static Order order(
      String raceId,
      Setup setup,
      List<Member.Bot> bots,
      Handicaps handicaps,
      RandomGenerator random) {
    Settings settings = setup.settings();
    Seed seed = setup.seedOrDraw(random);
    var botRandom = new SplittableRandom(random.nextLong());
    Map<String, Handicap> given = handicaps.all();
    int mostBoards = given.values().stream().mapToInt(Handicap::boards).max().orElse(1);
    Supplier<Lineup> work =
        () -> {
          Course course = mostBoards > 1 ? settings.course(seed, mostBoards) : setup.course(seed);
          var scripts = new HashMap<String, Script>();
          for (Member.Bot bot : bots) {
            Handicap handicap =
                given.isEmpty() ? null : given.getOrDefault(bot.id(), Handicap.NONE);
            Script script = Bot.script(Handicap.courseOf(handicap, course), bot.level(), botRandom);
            scripts.put(bot.id(), handicap == null ? script : delayed(script, handicap.delayMs()));
          }
          return new Lineup(raceId, seed, course, scripts);
        };
    long dealing =
        sizes(settings)
            .mapToLong(size -> size.cells() + (settings.deal() == Deal.WALK ? settings.depth() : 0))
            .sum();
    return new Order(work, !bots.isEmpty(), dealing * mostBoards + handicaps.stepsOfBots(settings));
  }

  /** A bot takes about as many steps as a board has cells, times its width and height together. */
  static long stepsOfBot(Settings settings) {
    long steps =
        sizes(settings)
            .mapToLong(size -> (long) size.cells() * (size.width() + size.height()))
            .sum();
    return Math.min(steps, Steps.MAX_IN_RACE);
  }

  private static Script delayed(Script script, int ms) {
    return new Script(
        script.steps(), Arrays.stream(script.times().toArray()).map(time -> time + ms).toArray());
  }

  private static Stream<Size> sizes(Settings settings) {
    return settings.format().sizes(settings.size(), settings.count()).stream();
  }
}
