package fifteen.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room as everyone in it sees it. {@code spectators} counts those who watch without a name. */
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
    List<PastRace> races) {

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
      @Nullable Integer pingMs) {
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
      this(id, name, role, ready, connected, wins, bot, ghost, level, null);
    }
  }

  /** One of the room's ended races; the first has {@code number} 1. The winner may be a ghost. */
  public record PastRace(
      String id, int number, @Nullable Name winner, boolean ghost, @Nullable Integer timeMs) {}
}
