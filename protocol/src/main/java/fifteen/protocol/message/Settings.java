package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The settings that everyone in a room may see. The seed, the board and the password are not. */
public record Settings(
    int width,
    int height,
    Deal deal,
    int depth,
    int countdownSeconds,
    int timeLimitSeconds,
    int graceSeconds,
    int maxPlayers,
    Format format,
    int count,
    int winsNeeded) {

  public static final Settings DEFAULT =
      new Settings(4, 4, Deal.RANDOM, 20, 3, 0, 120, 16, Format.SINGLE, 3, 1);

  /** Absent keys take their defaults, and keys from a later release are passed over. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Settings fromJson(JsonNode json) {
    return DEFAULT.with(SettingsChange.readKnownKeys(json));
  }

  public Size size() {
    return new Size(width, height);
  }

  /** The board that a seeded or classic deal gives at one stage of a race. */
  public Board board(Size size, Seed seed, int stage) {
    return switch (deal) {
      case RANDOM -> Deal.random(size, seed, stage);
      case WALK -> Deal.walk(size, seed, stage, depth);
      case CLASSIC -> Deal.classic(size);
      case CUSTOM -> throw new Refusal(ErrorCode.BAD_SETTINGS, "The custom deal needs a board.");
    };
  }

  /** The boards that these settings deal from {@code seed}. */
  public Course course(Seed seed) {
    List<Size> sizes = format.sizes(size(), count);
    return new Course(
        IntStream.range(0, sizes.size())
            .mapToObj(stage -> board(sizes.get(stage), seed, stage))
            .toList());
  }

  /** Whether one seed gives the same boards under both. */
  public boolean dealsLike(Settings other) {
    return deal == other.deal
        && (deal != Deal.WALK || depth == other.depth)
        && format.sizes(size(), count).equals(other.format.sizes(other.size(), other.count));
  }

  Settings with(SettingsChange change) {
    Board board = change.board();
    return new Settings(
        Objects.requireNonNullElse(change.width(), board == null ? width : board.width()),
        Objects.requireNonNullElse(change.height(), board == null ? height : board.height()),
        Objects.requireNonNullElse(change.deal(), board == null ? deal : Deal.CUSTOM),
        Objects.requireNonNullElse(change.depth(), depth),
        Objects.requireNonNullElse(change.countdownSeconds(), countdownSeconds),
        Objects.requireNonNullElse(change.timeLimitSeconds(), timeLimitSeconds),
        Objects.requireNonNullElse(change.graceSeconds(), graceSeconds),
        Objects.requireNonNullElse(change.maxPlayers(), maxPlayers),
        Objects.requireNonNullElse(change.format(), format),
        Objects.requireNonNullElse(change.count(), count),
        Objects.requireNonNullElse(change.winsNeeded(), winsNeeded));
  }
}
