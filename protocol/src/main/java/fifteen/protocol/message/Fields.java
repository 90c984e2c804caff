package fifteen.protocol.message;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Typed access to one JSON object. Nothing is coerced, and each refusal names its key. */
final class Fields {
  private final JsonNode json;
  private final ErrorCode code;

  Fields(JsonNode json, String subject, ErrorCode code) {
    if (!json.isObject()) {
      throw new Refusal(code, subject + " must be a JSON object.");
    }
    this.json = json;
    this.code = code;
  }

  /** Null where the key is absent or null. */
  <T> @Nullable T ifGiven(String key, Function<String, T> reader) {
    return json.hasNonNull(key) ? reader.apply(key) : null;
  }

  JsonNode object(String key) {
    return require(key, JsonNode::isObject, "an object");
  }

  String text(String key) {
    return require(key, JsonNode::isTextual, "text").textValue();
  }

  boolean flag(String key) {
    return require(key, JsonNode::isBoolean, "true or false").booleanValue();
  }

  Number number(String key) {
    return require(key, JsonNode::isNumber, "a number").numberValue();
  }

  int integer(String key, int min, int max) {
    JsonNode value = json.path(key);
    if (!value.canConvertToInt()
        || !value.canConvertToExactIntegral()
        || value.intValue() < min
        || value.intValue() > max) {
      throw mustBe(key, "a whole number from " + min + " to " + max);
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
    throw mustBe(key, "one of " + choices);
  }

  <T> T parsed(String key, Function<String, T> parser) {
    String text = text(key);
    return Refusal.as(code, () -> parser.apply(text));
  }

  Refusal mustBe(String key, String what) {
    return new Refusal(code, '"' + key + "\" must be " + what + ".");
  }

  private JsonNode require(String key, Predicate<JsonNode> fits, String what) {
    JsonNode value = json.path(key);
    if (!fits.test(value)) {
      throw mustBe(key, what);
    }
    return value;
  }
}
