package fifteen.server.room;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a room's races and steps between one census and the next. */
final class Tally {
  private int racesStarted;
  private int racesEnded;

  /** The steps of ended races, less those of the running race that were counted before. */
  private long stepsOwed;

  void started() {
    racesStarted++;
  }

  void resumed(Race race) {
    stepsOwed = -stepsOf(race);
  }

  void ended(Race race) {
    racesEnded++;
    stepsOwed += stepsOf(race);
  }

  Census take(@Nullable Race race, List<Member> ghosts) {
    long played = race == null ? 0 : stepsOf(race);
    long scripted =
        Stream.concat(
                ghosts.stream().map(member -> member.ghost),
                Stream.ofNullable(race)
                    .flatMap(running -> running.racers().stream())
                    .filter(racer -> !racer.ghost)
                    .map(racer -> racer.script))
            .mapToLong(script -> script == null ? 0 : script.length())
            .sum();
    var census = new Census(racesStarted, racesEnded, stepsOwed + played, played + scripted);
    racesStarted = 0;
    racesEnded = 0;
    stepsOwed = -played;
    return census;
  }

  private static long stepsOf(Race race) {
    return race.racers().stream().mapToLong(Racer::seq).sum();
  }
}
