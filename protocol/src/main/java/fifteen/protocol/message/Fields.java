package fifteen.protocol.message;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.reason.Reason;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Typed access to one JSON object. Nothing is coerced, and each refusal names its key. */
final class Fields {
  private final JsonNode json;
  private final ErrorCode code;

  Fields(JsonNode json, ErrorCode code) {
    if (!json.isObject()) {
      throw new Refusal(code, Reason.NOT_JSON);
    }
    this.json = json;
    this.code = code;
  }

  /** Null where the key is absent or null. */
  <T> @Nullable T ifGiven(String key, Function<String, T> reader) {
    return json.hasNonNull(key) ? reader.apply(key) : null;
  }

  JsonNode object(String key) {
    return require(key, JsonNode::isObject, Reason.NOT_AN_OBJECT);
  }

  String text(String key) {
    return require(key, JsonNode::isTextual, Reason.NOT_TEXT).textValue();
  }

  boolean flag(String key) {
    return require(key, JsonNode::isBoolean, Reason.NOT_A_FLAG).booleanValue();
  }

  Number number(String key) {
    return require(key, JsonNode::isNumber, Reason.NOT_A_NUMBER).numberValue();
  }

  int integer(String key, int min, int max) {
    JsonNode value = json.path(key);
    if (!value.canConvertToInt()
        || !value.canConvertToExactIntegral()
        || value.intValue() < min
        || value.intValue() > max) {
      throw new Refusal(code, Reason.OUT_OF_RANGE, key, min, max);
    }
    return value.intValue();
  }

  <E extends Enum<E>> E choice(String key, Class<E> type) {
    var choices = new StringJoiner(", ");
    for (E constant : type.getEnumConstants()) {
      String name = constant.name().toLowerCase(Locale.ROOT);
      if (name.equals(json.path(key).textValue())) {
        return constant;
      }
      choices.add(name);
    }
    throw new Refusal(code, Reason.NOT_A_CHOICE, key, choices);
  }

  <T> T parsed(String key, Function<String, T> parser) {
    String text = text(key);
    return Refusal.as(code, () -> parser.apply(text));
  }

  private JsonNode require(String key, Predicate<JsonNode> fits, Reason otherwise) {
    JsonNode value = json.path(key);
    if (!fits.test(value)) {
      throw new Refusal(code, otherwise, key);
    }
    return value;
  }
}
