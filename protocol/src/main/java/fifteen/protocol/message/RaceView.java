package fifteen.protocol.message;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A race as a newcomer finds it. Once it is over, its racers are listed best first. */
public record RaceView(
    String id,
    Seed seed,
    Course boards,
    int elapsedMs,
    boolean over,
    List<RacerView> players,
    @Nullable String champion,
    boolean interrupted) {
  /** As in release 1.0. */
  public RaceView(
      String id,
      Seed seed,
      Course boards,
      int elapsedMs,
      boolean over,
      List<RacerView> players,
      @Nullable String champion) {
    this(id, seed, boards, elapsedMs, over, players, champion, false);
  }

  /** {@code splits} has the time at which each board was won. */
  public record RacerView(
      String id,
      Name name,
      Status status,
      int seq,
      int stage,
      Board board,
      @Nullable Integer place,
      @Nullable Integer timeMs,
      List<Integer> splits,
      boolean bot,
      boolean ghost,
      @Nullable Integer lagMs,
      @Nullable Handicap handicap) {
    /** As in release 1.0. */
    public RacerView(
        String id,
        Name name,
        Status status,
        int seq,
        int stage,
        Board board,
        @Nullable Integer place,
        @Nullable Integer timeMs,
        List<Integer> splits,
        boolean bot,
        boolean ghost) {
      this(id, name, status, seq, stage, board, place, timeMs, splits, bot, ghost, null, null);
    }
  }
}
