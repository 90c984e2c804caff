package fifteen.server.room;

import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.record.Script;
import fifteen.server.bot.Bot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A race that is dealt but not yet shown: its boards, and what each bot will do on them.
 *
 * @param raceId tells it from the lineup of a countdown that was called off
 */
public record Lineup(String raceId, Seed seed, Course course, Map<String, Script> scripts) {
  /** The dealing, as work that touches no room. With many bots on large boards it takes a while. */
  static Supplier<Lineup> work(
      String raceId, Setup setup, List<Member.Bot> bots, RandomGenerator random) {
    Seed seed = setup.seedOrDraw(random);
    var botRandom = new SplittableRandom(random.nextLong());
    return () -> {
      Course course = setup.course(seed);
      var scripts = new HashMap<String, Script>();
      bots.forEach(bot -> scripts.put(bot.id(), Bot.script(course, bot.level(), botRandom)));
      return new Lineup(raceId, seed, course, scripts);
    };
  }
}
