package fifteen.protocol.record;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An ended race: its deal, and every step of its racers, who are listed best first.
 *
 * @param startedAt in ISO 8601, UTC
 * @param interrupted whether the server restarted during the race
 */
public record RaceRecord(
    int version,
    String id,
    String startedAt,
    Seed seed,
    Settings settings,
    Course boards,
    boolean interrupted,
    List<RecordedRacer> players) {

  /** The version of a race that release 1.0 can verify. */
  public static final int VERSION = 1;

  /** It has the same shape, and is for races with more boards for some, or won by fewest moves. */
  public static final int VERSION_WITH_RULES = 2;

  public RaceRecord {
    require(id, "id");
    require(startedAt, "startedAt");
    require(seed, "seed");
    require(settings, "settings");
    require(boards, "boards");
    require(players, "players");
    players = List.copyOf(players);
  }

  public static int versionFor(Settings settings, List<RecordedRacer> players) {
    boolean moreBoards =
        players.stream().anyMatch(racer -> racer.handicap != null && racer.handicap.boards() > 1);
    return moreBoards || settings.goal() == Goal.MOVES ? VERSION_WITH_RULES : VERSION;
  }

  /** Only those who finished have a place and a time. Times are arrivals less {@code lagMs}. */
  public record RecordedRacer(
      String id,
      Name name,
      Status status,
      @Nullable Integer place,
      @Nullable Integer timeMs,
      Steps steps,
      Times times,
      boolean bot,
      boolean ghost,
      @Nullable Integer lagMs,
      @Nullable Handicap handicap) {
    /** As in release 1.0. */
    public RecordedRacer(
        String id,
        Name name,
        Status status,
        @Nullable Integer place,
        @Nullable Integer timeMs,
        Steps steps,
        Times times,
        boolean bot,
        boolean ghost) {
      this(id, name, status, place, timeMs, steps, times, bot, ghost, null, null);
    }

    public RecordedRacer {
      require(id, "id");
      require(name, "name");
      require(status, "status");
      require(steps, "steps");
      require(times, "times");
    }

    public RecordedRacer named(Name other) {
      return new RecordedRacer(
          id, other, status, place, timeMs, steps, times, bot, ghost, lagMs, handicap);
    }

    public Script script() {
      return new Script(steps, times);
    }
  }

  /** Jackson hands a null for each field that a file leaves out. */
  private static void require(@Nullable Object value, String key) {
    if (value == null) {
      throw new BadInputException('"' + key + "\" is missing.");
    }
  }
}
