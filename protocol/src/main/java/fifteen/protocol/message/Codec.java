package fifteen.protocol.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.puzzle.Text;
import fifteen.protocol.reason.Reason;
import java.io.IOException;
import java.util.Optional;

/** Turns text into valid messages and back. Whatever it cannot read is a {@link Refusal}. */
public final class Codec {
  /** The most that a client may put in one frame or request body. */
  public static final int MAX_MESSAGE_BYTES = 16 * 1024;

  private static final JsonMapper JSON = Json.mapper();
  private static final ObjectReader TREES = JSON.readerFor(JsonNode.class);

  private Codec() {}

  /** A message, a view or any other value of this package, as JSON in UTF-8. */
  public static byte[] encode(Object value) {
    try {
      return JSON.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("Not a value of the protocol: " + value.getClass(), e);
    }
  }

  public static String write(Object value) {
    return new String(encode(value), UTF_8);
  }

  /** Empty for a type that this release does not know, which a client should pass over. */
  public static Optional<ServerMessage> readServerMessage(String text) {
    try {
      return Optional.ofNullable(NullChecks.JSON.readValue(text, ServerMessage.class));
    } catch (JsonProcessingException | NumberFormatException e) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.UNREADABLE_ANSWER);
    }
  }

  /** Reads the body that makes a room. An empty one changes nothing. */
  public static SettingsChange readSettings(byte[] body) {
    JsonNode json = tree(body, ErrorCode.BAD_SETTINGS);
    return json.isMissingNode() ? SettingsChange.NONE : SettingsChange.read(json);
  }

  public static SettingsChange readSettings(String text) {
    return readSettings(text.strip().getBytes(UTF_8));
  }

  /** Reads a body that is an object with one text in it, such as a login's password. */
  public static String readText(byte[] body, String key) {
    return fields(body).text(key);
  }

  public static String readText(String body, String key) {
    return readText(body.getBytes(UTF_8), key);
  }

  /** Reads a flag in a body. One that is left out is false. */
  public static boolean readFlag(byte[] body, String key) {
    Fields fields = fields(body);
    return Boolean.TRUE.equals(fields.ifGiven(key, fields::flag));
  }

  /** Reads a body that must have true or false under that key. */
  public static boolean readRequiredFlag(byte[] body, String key) {
    return fields(body).flag(key);
  }

  public static <E extends Enum<E>> E readChoice(byte[] body, String key, Class<E> choices) {
    return fields(body).choice(key, choices);
  }

  public static ClubChange readClubChange(byte[] body) {
    return ClubChange.read(fields(body));
  }

  public static ClientMessage readClientMessage(String text) {
    Fields fields = fields(text.getBytes(UTF_8));
    String type = fields.text("type");
    return switch (type) {
      case "move" -> move(fields);
      case "join" -> join(fields);
      case "ready" -> new ClientMessage.Ready(fields.flag("ready"));
      case "role" -> new ClientMessage.ChangeRole(fields.choice("role", Role.class));
      case "settings" ->
          new ClientMessage.ChangeSettings(SettingsChange.read(fields.object("settings")));
      case "start" -> new ClientMessage.Start();
      case "stop" -> new ClientMessage.Stop();
      case "forfeit" -> new ClientMessage.Forfeit();
      case "leave" -> new ClientMessage.Leave();
      case "kick" ->
          new ClientMessage.Kick(fields.text("id"), fields.ifGiven("block", fields::flag));
      case "host" -> new ClientMessage.HandOver(fields.text("id"));
      case "rename" -> new ClientMessage.Rename(fields.text("id"));
      case "team" -> new ClientMessage.ChangeTeam(fields.text("id"), fields.integer("team", 1, 4));
      case "handicap" ->
          new ClientMessage.SetHandicap(
              fields.text("id"),
              fields.integer("boards", 1, Handicap.MAX_BOARDS),
              fields.integer("delayMs", 0, Handicap.MAX_DELAY_MS));
      case "evenOut" -> new ClientMessage.EvenOut();
      case "clearChat" -> new ClientMessage.ClearChat();
      case "chat" -> say(fields);
      case "addBot" -> new ClientMessage.AddBot(fields.integer("level", 1, 5));
      case "ping" -> new ClientMessage.Ping(fields.number("at"));
      default -> throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.NO_SUCH_TYPE, Text.excerpt(type));
    };
  }

  private static ClientMessage move(Fields fields) {
    Steps steps = fields.parsed("steps", Steps::new);
    if (steps.length() == 0 || steps.length() > ClientMessage.Move.MAX_STEPS) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.BAD_BATCH);
    }
    // A client's clock may give fractions. The race bounds the value, so any number will do.
    Integer at = fields.ifGiven("at", key -> Math.max(0, (int) fields.number(key).doubleValue()));
    return new ClientMessage.Move(
        fields.text("race"), fields.integer("seq", 0, Integer.MAX_VALUE), steps, at);
  }

  private static ClientMessage join(Fields fields) {
    String token = fields.ifGiven("token", fields::text);
    if (token != null) {
      return new ClientMessage.Join(null, null, null, token);
    }
    return new ClientMessage.Join(
        fields.ifGiven("name", key -> new Name(fields.text(key))),
        fields.ifGiven("role", key -> fields.choice(key, Role.class)),
        fields.ifGiven("password", fields::text),
        null,
        fields.ifGiven("guest", fields::flag));
  }

  private static ClientMessage say(Fields fields) {
    String text = fields.text("text");
    if (text.isBlank()
        || !Text.isWellFormed(text)
        || Text.characters(text).size() > ClientMessage.Say.MAX_CHARACTERS) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.BAD_CHAT);
    }
    return new ClientMessage.Say(text);
  }

  private static Fields fields(byte[] json) {
    return new Fields(tree(json, ErrorCode.BAD_MESSAGE), ErrorCode.BAD_MESSAGE);
  }

  private static JsonNode tree(byte[] json, ErrorCode code) {
    try {
      return TREES.readTree(json);
    } catch (IOException | NumberFormatException e) {
      throw new Refusal(code, Reason.NOT_JSON);
    }
  }
}
