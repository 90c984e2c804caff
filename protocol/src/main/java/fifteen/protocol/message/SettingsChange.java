package fifteen.protocol.message;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Text;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The settings to change. A key that is absent stays as it is. */
public record SettingsChange(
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

  public static final SettingsChange NONE =
      new SettingsChange(
          null, null, null, null, null, null, null, null, null, null, null, null, null, null);

  private static final Set<String> KEYS =
      Arrays.stream(SettingsChange.class.getRecordComponents())
          .map(key -> key.getName())
          .collect(Collectors.toUnmodifiableSet());

  /** Refuses an unknown key, a wrong type or a value out of range, by the key's name. */
  static SettingsChange read(JsonNode json) {
    for (Map.Entry<String, JsonNode> field : json.properties()) {
      if (!KEYS.contains(field.getKey())) {
        throw new Refusal(
            ErrorCode.BAD_SETTINGS,
            "There is no setting called " + Text.quote(field.getKey()) + ".");
      }
    }
    return readKnownKeys(json);
  }

  static SettingsChange readKnownKeys(JsonNode json) {
    var fields = new Fields(json, "The settings", ErrorCode.BAD_SETTINGS);
    return new SettingsChange(
        fields.ifPresent("width", key -> fields.integer(key, Size.MIN_SIDE, Size.MAX_SIDE)),
        fields.ifPresent("height", key -> fields.integer(key, Size.MIN_SIDE, Size.MAX_SIDE)),
        fields.ifPresent("deal", key -> fields.choice(key, Deal.class)),
        fields.ifPresent("depth", key -> fields.integer(key, 1, 10_000)),
        fields.ifPresent("seed", key -> fields.parsed(key, Seed::new)),
        fields.ifPresent("board", key -> fields.parsed(key, Notation::board)),
        fields.ifPresent("countdownSeconds", key -> fields.integer(key, 0, 10)),
        fields.ifPresent("timeLimitSeconds", key -> fields.integer(key, 0, 7_200)),
        fields.ifPresent("graceSeconds", key -> fields.integer(key, 0, 3_600)),
        fields.ifPresent("maxPlayers", key -> fields.integer(key, 1, 100)),
        fields.ifPresent("password", fields::text),
        fields.ifPresent("format", key -> fields.choice(key, Format.class)),
        fields.ifPresent("count", key -> fields.integer(key, 2, 50)),
        fields.ifPresent("winsNeeded", key -> fields.integer(key, 1, 10)));
  }

  /** Leaves out the values, since some are secret. */
  @Override
  public String toString() {
    return "SettingsChange";
  }
}
