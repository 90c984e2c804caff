package fifteen.protocol.message;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.GivenBoard;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Text;
import fifteen.protocol.reason.Reason;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings to change. A key that is absent stays as it is. */
public record SettingsChange(@JsonValue Map<Setting<?>, Object> values) {
  public static final SettingsChange NONE = new SettingsChange(Map.of());

  public SettingsChange {
    var ordered = new LinkedHashMap<Setting<?>, Object>();
    for (Setting<?> key : Setting.all()) {
      if (values.containsKey(key)) {
        ordered.put(key, key.type().cast(values.get(key)));
      }
    }
    values = Collections.unmodifiableMap(ordered);
  }

  /** The keys of release 1.0, with null for those to leave as they are. */
  public SettingsChange(
      @Nullable Integer width,
      @Nullable Integer height,
      @Nullable Deal deal,
      @Nullable Integer depth,
      @Nullable Seed seed,
      @Nullable Board board,
      @Nullable Integer countdownSeconds,
      @Nullable Integer timeLimitSeconds,
      @Nullable Integer graceSeconds,
      @Nullable Integer maxPlayers,
      @Nullable String password,
      @Nullable Format format,
      @Nullable Integer count,
      @Nullable Integer winsNeeded) {
    this(
        NONE.with(Setting.WIDTH, width)
            .with(Setting.HEIGHT, height)
            .with(Setting.DEAL, deal)
            .with(Setting.DEPTH, depth)
            .with(Setting.SEED, seed)
            .with(Setting.BOARD, board)
            .with(Setting.COUNTDOWN_SECONDS, countdownSeconds)
            .with(Setting.TIME_LIMIT_SECONDS, timeLimitSeconds)
            .with(Setting.GRACE_SECONDS, graceSeconds)
            .with(Setting.MAX_PLAYERS, maxPlayers)
            .with(Setting.PASSWORD, password)
            .with(Setting.FORMAT, format)
            .with(Setting.COUNT, count)
            .with(Setting.WINS_NEEDED, winsNeeded)
            .values);
  }

  /** Refuses an unknown key, a wrong type or a value out of range, by the key's name. */
  static SettingsChange read(JsonNode json) {
    for (Map.Entry<String, JsonNode> field : json.properties()) {
      if (Setting.all().stream().noneMatch(known -> known.key().equals(field.getKey()))) {
        throw new Refusal(
            ErrorCode.BAD_SETTINGS, Reason.NO_SUCH_SETTING, Text.excerpt(field.getKey()));
      }
    }
    return readKnownKeys(json);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static SettingsChange readKnownKeys(JsonNode json) {
    var fields = new Fields(json, ErrorCode.BAD_SETTINGS);
    var values = new HashMap<Setting<?>, Object>();
    for (Setting<?> setting : Setting.all()) {
      if (json.has(setting.key())) {
        values.put(setting, setting.read(fields));
      }
    }
    return new SettingsChange(values);
  }

  public <T> @Nullable T get(Setting<T> key) {
    return key.type().cast(values.get(key));
  }

  /** A copy that also changes {@code key}, or with null leaves that key as it is. */
  public <T> SettingsChange with(Setting<T> key, @Nullable T value) {
    var changed = new HashMap<>(values);
    changed.compute(key, (same, before) -> value);
    return new SettingsChange(changed);
  }

  /** False where every key that it names may change in any phase. */
  public boolean needsLobby() {
    return values.isEmpty() || values.keySet().stream().anyMatch(Setting::needsLobby);
  }

  public @Nullable Integer width() {
    return get(Setting.WIDTH);
  }

  public @Nullable Integer height() {
    return get(Setting.HEIGHT);
  }

  public @Nullable Deal deal() {
    return get(Setting.DEAL);
  }

  public @Nullable Integer depth() {
    return get(Setting.DEPTH);
  }

  public @Nullable Seed seed() {
    return get(Setting.SEED);
  }

  public @Nullable Board board() {
    return board(Notation.USUAL_SIZE);
  }

  /** A scramble is for the width and height in this change, else for the {@code present} ones. */
  @Nullable Board board(Size present) {
    GivenBoard given = get(Setting.BOARD);
    if (given == null) {
      return null;
    }
    int width = requireNonNullElse(width(), present.width());
    int height = requireNonNullElse(height(), present.height());
    return Refusal.as(ErrorCode.BAD_SETTINGS, () -> given.resolve(new Size(width, height)));
  }

  public @Nullable Integer countdownSeconds() {
    return get(Setting.COUNTDOWN_SECONDS);
  }

  public @Nullable Integer timeLimitSeconds() {
    return get(Setting.TIME_LIMIT_SECONDS);
  }

  public @Nullable Integer graceSeconds() {
    return get(Setting.GRACE_SECONDS);
  }

  public @Nullable Integer maxPlayers() {
    return get(Setting.MAX_PLAYERS);
  }

  public @Nullable String password() {
    return get(Setting.PASSWORD);
  }

  public @Nullable Format format() {
    return get(Setting.FORMAT);
  }

  public @Nullable Integer count() {
    return get(Setting.COUNT);
  }

  public @Nullable Integer winsNeeded() {
    return get(Setting.WINS_NEEDED);
  }

  /** Leaves out the values, since some are secret. */
  @Override
  public String toString() {
    return "SettingsChange";
  }
}
