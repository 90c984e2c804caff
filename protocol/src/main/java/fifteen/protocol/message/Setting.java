package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonValue;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.GivenBoard;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One key of a room's settings. Declaring it here is enough for it to be read, checked, shown and
 * given to the web client's types. JSON lists the keys in this order.
 */
public final class Setting<T> {
  private static final List<Setting<?>> ALL = new ArrayList<>();

  public static final Setting<Integer> WIDTH = number("width", 4, Size.MIN_SIDE, Size.MAX_SIDE);
  public static final Setting<Integer> HEIGHT = number("height", 4, Size.MIN_SIDE, Size.MAX_SIDE);
  public static final Setting<Deal> DEAL = choice("deal", Deal.RANDOM);
  public static final Setting<Integer> DEPTH = number("depth", 20, 1, 10_000);
  public static final Setting<Seed> SEED = secret("seed", Seed.class, Seed::new);
  public static final Setting<GivenBoard> BOARD =
      secret("board", GivenBoard.class, Notation::given);
  public static final Setting<Integer> COUNTDOWN_SECONDS = number("countdownSeconds", 3, 0, 10);
  public static final Setting<Integer> TIME_LIMIT_SECONDS = number("timeLimitSeconds", 0, 0, 7_200);
  public static final Setting<Integer> GRACE_SECONDS = number("graceSeconds", 120, 0, 3_600);
  public static final Setting<Integer> MAX_PLAYERS = number("maxPlayers", 16, 1, 100);
  public static final Setting<String> PASSWORD = secret("password", String.class, text -> text);
  public static final Setting<Format> FORMAT = choice("format", Format.SINGLE);
  public static final Setting<Integer> COUNT = number("count", 3, 2, 50);
  public static final Setting<Integer> WINS_NEEDED = number("winsNeeded", 1, 1, 10);
  public static final Setting<Integer> LAG_CREDIT_MS = number("lagCreditMs", 400, 0, 1_000);
  public static final Setting<Boolean> OPEN = flag("open", true).inAnyPhase();
  public static final Setting<Boolean> CHAT = flag("chat", true).inAnyPhase();
  public static final Setting<Boolean> GENERATED_NAMES = flag("generatedNames", false).inAnyPhase();
  public static final Setting<SeriesKind> SERIES = choice("series", SeriesKind.NONE);
  public static final Setting<Integer> ROUNDS = number("rounds", 5, 2, 20);
  public static final Setting<Integer> TEAMS = number("teams", 0, 0, 4);
  public static final Setting<Goal> GOAL = choice("goal", Goal.TIME);
  public static final Setting<Boolean> BLIND = flag("blind", false);

  /** Both ends are included. */
  public record Range(int min, int max) {
    public boolean contains(int value) {
      return value >= min && value <= max;
    }

    @Override
    public String toString() {
      return min + " to " + max;
    }
  }

  private final String key;
  private final Class<T> type;
  private final @Nullable T defaultValue;
  private final BiFunction<Fields, String, T> reader;
  private @Nullable Range range;
  private boolean needsLobby = true;

  private Setting(
      String key, Class<T> type, @Nullable T defaultValue, BiFunction<Fields, String, T> reader) {
    this.key = key;
    this.type = type;
    this.defaultValue = defaultValue;
    this.reader = reader;
    ALL.add(this);
  }

  public static List<Setting<?>> all() {
    return Collections.unmodifiableList(ALL);
  }

  @JsonValue
  public String key() {
    return key;
  }

  public Class<T> type() {
    return type;
  }

  /** Empty for a secret, which a host can set but {@link Settings} never holds. */
  public Optional<T> defaultValue() {
    return Optional.ofNullable(defaultValue);
  }

  /** Present for a number. */
  public Optional<Range> range() {
    return Optional.ofNullable(range);
  }

  @Override
  public String toString() {
    return key;
  }

  boolean needsLobby() {
    return needsLobby;
  }

  T read(Fields fields) {
    return reader.apply(fields, key);
  }

  /** Ends the declaration of a key that may also change during a countdown or a race. */
  private Setting<T> inAnyPhase() {
    needsLobby = false;
    return this;
  }

  private static Setting<Boolean> flag(String key, boolean defaultValue) {
    return new Setting<>(key, Boolean.class, defaultValue, Fields::flag);
  }

  private static Setting<Integer> number(String key, int defaultValue, int min, int max) {
    var setting =
        new Setting<>(key, Integer.class, defaultValue, (json, at) -> json.integer(at, min, max));
    setting.range = new Range(min, max);
    return setting;
  }

  private static <E extends Enum<E>> Setting<E> choice(String key, E defaultValue) {
    Class<E> type = defaultValue.getDeclaringClass();
    return new Setting<>(key, type, defaultValue, (json, at) -> json.choice(at, type));
  }

  private static <T> Setting<T> secret(String key, Class<T> type, Function<String, T> parser) {
    return new Setting<>(key, type, null, (json, at) -> json.parsed(at, parser));
  }
}
