package fifteen.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room as everyone in it sees it.
 *
 * @param spectators those who watch without a name
 * @param owner the member whose room it is, if they have a seat
 * @param club the name of the club whose room it is
 * @param daily the date whose board is played here
 */
public record RoomView(
    String code,
    Phase phase,
    @Nullable String host,
    boolean locked,
    boolean chosenBoard,
    Settings settings,
    int spectators,
    List<MemberView> members,
    int played,
    List<PastRace> races,
    @Nullable String owner,
    @Nullable String club,
    @Nullable String daily,
    @Nullable SeriesView series) {
  /** As in release 1.0. */
  public RoomView(
      String code,
      Phase phase,
      @Nullable String host,
      boolean locked,
      boolean chosenBoard,
      Settings settings,
      int spectators,
      List<MemberView> members,
      int played,
      List<PastRace> races) {
    this(
        code,
        phase,
        host,
        locked,
        chosenBoard,
        settings,
        spectators,
        members,
        played,
        races,
        null,
        null,
        null,
        null);
  }

  /**
   * A ghost is a bot that repeats a recorded race. Other bots have a {@code level}. {@code pingMs}
   * is a person's round trip, once it has been measured.
   */
  public record MemberView(
      String id,
      Name name,
      Role role,
      boolean ready,
      boolean connected,
      int wins,
      boolean bot,
      boolean ghost,
      @Nullable Integer level,
      @Nullable Integer pingMs,
      @Nullable String person,
      @Nullable Integer team,
      @Nullable Handicap handicap) {
    /** As in release 1.0. */
    public MemberView(
        String id,
        Name name,
        Role role,
        boolean ready,
        boolean connected,
        int wins,
        boolean bot,
        boolean ghost,
        @Nullable Integer level) {
      this(id, name, role, ready, connected, wins, bot, ghost, level, null, null, null, null);
    }
  }

  /** One of the room's ended races; the first has {@code number} 1. The winner may be a ghost. */
  public record PastRace(
      String id, int number, @Nullable Name winner, boolean ghost, @Nullable Integer timeMs) {}
}
