package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.reason.Reason;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the server may send. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ServerMessage {

  /** The answer to a join. Only a member has {@code you}, a token and the latest chat. */
  @JsonTypeName("welcome")
  record Welcome(
      @Nullable String you,
      @Nullable String token,
      @Nullable String watchKey,
      RoomView room,
      @Nullable RaceView race,
      @Nullable List<Chat> chat)
      implements ServerMessage {
    /** As in release 1.0. */
    public Welcome(
        @Nullable String you,
        @Nullable String token,
        @Nullable String watchKey,
        RoomView room,
        @Nullable RaceView race) {
      this(you, token, watchKey, room, race, null);
    }
  }

  @JsonTypeName("room")
  record RoomChanged(RoomView room) implements ServerMessage {}

  @JsonTypeName("watchKey")
  record WatchKey(String key) implements ServerMessage {}

  @JsonTypeName("countdown")
  record Countdown(int ms) implements ServerMessage {}

  /**
   * The start of a race.
   *
   * @param boards the longest course that any racer has
   * @param handicaps every racer's, in a race that has any
   * @param elapsedMs the race's clock, for a racer who starts late
   */
  @JsonTypeName("go")
  record Go(
      String race,
      Seed seed,
      Course boards,
      List<String> players,
      @Nullable List<RacerHandicap> handicaps,
      @Nullable Integer elapsedMs)
      implements ServerMessage {
    /** As in release 1.0. */
    public Go(String race, Seed seed, Course boards, List<String> players) {
      this(race, seed, boards, players, null, null);
    }

    public record RacerHandicap(String id, int boards, int delayMs) {}
  }

  @JsonTypeName("progress")
  record Progress(String race, List<Advance> players) implements ServerMessage {
    /** One racer's new steps, after the {@code seq} that were told before. */
    public record Advance(String id, int seq, Steps steps) {}
  }

  /** A batch did not count. The rest is where the server has the racer. */
  @JsonTypeName("rejected")
  record Rejected(String race, Rejected.Reason reason, int seq, int stage, Board board)
      implements ServerMessage {
    public enum Reason {
      ILLEGAL_STEP,
      OUT_OF_SYNC
    }
  }

  /** {@code lagMs} is the credit already taken off {@code timeMs}. Bots and ghosts have none. */
  @JsonTypeName("finished")
  record Finished(String race, String player, int place, int timeMs, @Nullable Integer lagMs)
      implements ServerMessage {
    /** As in release 1.0. */
    public Finished(String race, String player, int place, int timeMs) {
      this(race, player, place, timeMs, null);
    }
  }

  @JsonTypeName("forfeited")
  record Forfeited(String race, String player) implements ServerMessage {}

  /** The end of a race, with its racers best first. It was interrupted if the server restarted. */
  @JsonTypeName("results")
  record Results(
      String race,
      @Nullable String winner,
      List<Standing> players,
      @Nullable String champion,
      boolean interrupted)
      implements ServerMessage {
    /** As in release 1.0. */
    public Results(
        String race, @Nullable String winner, List<Standing> players, @Nullable String champion) {
      this(race, winner, players, champion, false);
    }

    /** {@code splits} has the time at which each board was won. */
    public record Standing(
        String id,
        Name name,
        Status status,
        @Nullable Integer place,
        @Nullable Integer timeMs,
        int moves,
        List<Integer> splits,
        boolean bot,
        boolean ghost,
        @Nullable Integer lagMs,
        @Nullable Handicap handicap) {
      /** As in release 1.0. */
      public Standing(
          String id,
          Name name,
          Status status,
          @Nullable Integer place,
          @Nullable Integer timeMs,
          int moves,
          List<Integer> splits,
          boolean bot,
          boolean ghost) {
        this(id, name, status, place, timeMs, moves, splits, bot, ghost, null, null);
      }
    }
  }

  @JsonTypeName("chat")
  record Chat(String from, Name name, String text) implements ServerMessage {}

  @JsonTypeName("chatCleared")
  record ChatCleared() implements ServerMessage {}

  /** News from the server itself, worded as a {@link Failure} is. */
  @JsonTypeName("notice")
  record Notice(
      String code, String message, @Nullable Reason reason, @Nullable Map<String, Object> values)
      implements ServerMessage {
    /** As in release 1.0. */
    public Notice(String code, String message) {
      this(code, message, null, null);
    }

    /** For a sentence with no blanks. Its code is the reason's name. */
    public Notice(Reason reason) {
      this(
          reason.name().toLowerCase(Locale.ROOT),
          reason.inEnglish(Map.of()),
          reason,
          reason.fill());
    }
  }

  /** During a race, {@code elapsedMs} is its clock when this was sent. */
  @JsonTypeName("pong")
  record Pong(Number at, @Nullable Integer elapsedMs) implements ServerMessage {
    /** As in release 1.0. */
    public Pong(Number at) {
      this(at, null);
    }
  }

  /** {@code message} is the English of {@code reason}, with {@code values} in its blanks. */
  @JsonTypeName("error")
  record Failure(
      ErrorCode code, String message, @Nullable Reason reason, @Nullable Map<String, Object> values)
      implements ServerMessage {
    /** As in release 1.0. */
    public Failure(ErrorCode code, String message) {
      this(code, message, null, null);
    }
  }
}
