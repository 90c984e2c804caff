package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.Setup;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of a room that outlives a restart, but for steps. Moments are in milliseconds of the epoch.
 *
 * @param idleSince absent while a socket is in the room
 */
public record RoomState(
    Setup setup,
    @Nullable RoomPassword password,
    List<Seat> seats,
    @Nullable String host,
    int everSeated,
    boolean everJoined,
    @Nullable Long idleSince,
    List<RoomView.PastRace> races,
    boolean matchOver,
    @Nullable RaceView lastRace,
    @Nullable Running running) {
  static final RoomState NEW =
      new RoomState(
          Setup.DEFAULT, null, List.of(), null, 0, false, null, List.of(), false, null, null);

  /** A member. With neither a token nor a level, a ghost. */
  public record Seat(
      String id,
      Name name,
      Role role,
      int wins,
      @Nullable String tokenDigest,
      @Nullable Integer level,
      @Nullable Long awaySince) {}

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
      boolean interrupted,
      List<Entry> entries) {
    Running withEntries(List<Entry> current) {
      return new Running(id, startedAt, origin, seed, course, interrupted, current);
    }

    Running interruptedSince(long knownOrigin) {
      return new Running(id, startedAt, knownOrigin, seed, course, true, entries);
    }
  }

  /** One of its racers, who may since have left the room. */
  public record Entry(
      String id,
      Name name,
      Status status,
      @Nullable Integer place,
      boolean ghost,
      @Nullable Integer lagMs) {}
}
