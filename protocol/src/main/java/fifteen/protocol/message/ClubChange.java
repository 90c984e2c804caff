package fifteen.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * The body that makes or changes a club. What is absent stays as it is.
 *
 * @param room the code of a room that is to become the new club's
 */
public record ClubChange(
    @Nullable Name name, @Nullable String timeZone, @Nullable Boolean open, @Nullable String room) {
  static ClubChange read(Fields fields) {
    return new ClubChange(
        fields.ifGiven("name", key -> new Name(fields.text(key))),
        fields.ifGiven("timeZone", fields::text),
        fields.ifGiven("open", fields::flag),
        fields.ifGiven("room", fields::text));
  }
}
