package fifteen.server.room;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.Setup;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import fifteen.server.series.Contestant;
import fifteen.server.series.Round;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All of a room that outlives a restart, but for steps. Moments are in milliseconds of the epoch.
 *
 * @param handedOver whether the host was chosen by someone who would host otherwise
 * @param idleSince absent while a socket is in the room
 */
public record RoomState(
    Setup setup,
    @Nullable RoomPassword password,
    Ownership ownership,
    List<String> blocked,
    List<Seat> seats,
    @Nullable String host,
    boolean handedOver,
    int everSeated,
    boolean everJoined,
    @Nullable Long idleSince,
    List<RoomView.PastRace> races,
    List<Appearance> appearances,
    boolean matchOver,
    Evening evening,
    @Nullable RaceView lastRace,
    @Nullable Running running) {
  public static RoomState of(Setup setup, Ownership ownership) {
    return new RoomState(
        setup,
        null,
        ownership,
        List.of(),
        List.of(),
        null,
        false,
        0,
        false,
        null,
        List.of(),
        List.of(),
        false,
        Evening.NONE,
        null,
        null);
  }

  /** The series so far, and by each member's id their team, handicap and recent times. */
  public record Evening(
      List<Round> rounds,
      List<Contestant> contestants,
      Map<String, Integer> teams,
      Map<String, Handicap> handicaps,
      Map<String, List<Integer>> recentTimes) {
    public static final Evening NONE =
        new Evening(List.of(), List.of(), Map.of(), Map.of(), Map.of());
  }

  /** Where a member's name stands in the past races, so that it can be changed or taken out. */
  public record Appearance(String race, String member, @Nullable String person) {}

  /**
   * A member. With neither a token nor a level, a ghost, which may be one that {@code forfeits}.
   */
  public record Seat(
      String id,
      Name name,
      Role role,
      int wins,
      @Nullable String tokenDigest,
      @Nullable Integer level,
      @Nullable Long awaySince,
      @Nullable String person,
      boolean forfeits) {}

  /**
   * The race under way.
   *
   * @param origin when its clock was zero; absent in a race stored by release 1.0
   */
  public record Running(
      String id,
      String startedAt,
      @Nullable Long origin,
      Seed seed,
      Course course,
      boolean chosenBoard,
      boolean interrupted,
      List<Entry> entries) {
    Running withEntries(List<Entry> current) {
      return new Running(id, startedAt, origin, seed, course, chosenBoard, interrupted, current);
    }

    Running interruptedSince(long knownOrigin) {
      return new Running(id, startedAt, knownOrigin, seed, course, chosenBoard, true, entries);
    }
  }

  /** One of its racers, who may since have left the room. */
  public record Entry(
      String id,
      Name name,
      Status status,
      @Nullable Integer place,
      boolean ghost,
      @Nullable Integer lagMs,
      @Nullable String person,
      @Nullable Handicap handicap) {}
}
