package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.reason.Reason;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The settings that everyone in a room may see. The seed, the board and the password are not. */
public record Settings(@JsonValue Map<Setting<?>, Object> values) {
  public static final Settings DEFAULT = new Settings(Map.of());

  /** Absent keys take their defaults, and secrets are left out. */
  public Settings {
    var all = new LinkedHashMap<Setting<?>, Object>();
    for (Setting<?> key : Setting.all()) {
      Object given = values.get(key);
      key.defaultValue().ifPresent(usual -> all.put(key, Objects.requireNonNullElse(given, usual)));
    }
    values = Collections.unmodifiableMap(all);
  }

  /** The keys of release 1.0. Later ones take their defaults. */
  public Settings(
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
    this(
        new SettingsChange(
                width,
                height,
                deal,
                depth,
                null,
                null,
                countdownSeconds,
                timeLimitSeconds,
                graceSeconds,
                maxPlayers,
                null,
                format,
                count,
                winsNeeded)
            .values());
  }

  /** Keys from a later release are passed over. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Settings fromJson(JsonNode json) {
    return DEFAULT.with(SettingsChange.readKnownKeys(json));
  }

  public <T> T get(Setting<T> key) {
    return key.type().cast(Objects.requireNonNull(values.get(key), "Settings hold no secret."));
  }

  /** A copy with one key changed. */
  public <T> Settings with(Setting<T> key, T value) {
    return with(Map.of(key, value));
  }

  public int width() {
    return get(Setting.WIDTH);
  }

  public int height() {
    return get(Setting.HEIGHT);
  }

  public Deal deal() {
    return get(Setting.DEAL);
  }

  public int depth() {
    return get(Setting.DEPTH);
  }

  public int countdownSeconds() {
    return get(Setting.COUNTDOWN_SECONDS);
  }

  public int timeLimitSeconds() {
    return get(Setting.TIME_LIMIT_SECONDS);
  }

  public int graceSeconds() {
    return get(Setting.GRACE_SECONDS);
  }

  public int maxPlayers() {
    return get(Setting.MAX_PLAYERS);
  }

  public Format format() {
    return get(Setting.FORMAT);
  }

  public int count() {
    return get(Setting.COUNT);
  }

  public int winsNeeded() {
    return get(Setting.WINS_NEEDED);
  }

  public int lagCreditMs() {
    return get(Setting.LAG_CREDIT_MS);
  }

  public SeriesKind series() {
    return get(Setting.SERIES);
  }

  public int rounds() {
    return get(Setting.ROUNDS);
  }

  public int teams() {
    return get(Setting.TEAMS);
  }

  public Goal goal() {
    return get(Setting.GOAL);
  }

  public Size size() {
    return new Size(width(), height());
  }

  /** The board that a seeded or classic deal gives at one stage of a race. */
  public Board board(Size size, Seed seed, int stage) {
    return switch (deal()) {
      case RANDOM -> Deal.random(size, seed, stage);
      case WALK -> Deal.walk(size, seed, stage, depth());
      case CLASSIC -> Deal.classic(size);
      case CUSTOM -> throw new Refusal(ErrorCode.BAD_SETTINGS, Reason.CUSTOM_NEEDS_BOARD);
    };
  }

  /** The boards that these settings deal from {@code seed}. */
  public Course course(Seed seed) {
    List<Size> sizes = format().sizes(size(), count());
    return new Course(
        IntStream.range(0, sizes.size())
            .mapToObj(stage -> board(sizes.get(stage), seed, stage))
            .toList());
  }

  /** The first board and the seed's next stages, for a racer whose handicap is that many boards. */
  public Course course(Seed seed, int boards) {
    return new Course(
        IntStream.range(0, boards).mapToObj(stage -> board(size(), seed, stage)).toList());
  }

  /** Whether one seed gives the same boards under both. */
  public boolean dealsLike(Settings other) {
    return deal() == other.deal()
        && (deal() != Deal.WALK || depth() == other.depth())
        && format()
            .sizes(size(), count())
            .equals(other.format().sizes(other.size(), other.count()));
  }

  /** A board implies its size and the custom deal, unless the change says otherwise. */
  Settings with(SettingsChange change) {
    Board board = change.board(size());
    Settings implied =
        board == null
            ? this
            : with(
                Map.of(
                    Setting.WIDTH,
                    board.width(),
                    Setting.HEIGHT,
                    board.height(),
                    Setting.DEAL,
                    Deal.CUSTOM));
    return implied.with(change.values());
  }

  private Settings with(Map<Setting<?>, Object> changes) {
    var changed = new HashMap<>(values);
    changed.putAll(changes);
    return new Settings(changed);
  }
}
