package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import fifteen.protocol.puzzle.Text;
import fifteen.protocol.reason.Reason;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a member is called: 1 to 24 characters in any script, visible, and safe to show. */
public record Name(@JsonValue String text) {
  private static final int MAX_CHARACTERS = 24;
  private static final int MAX_UNITS = 300;
  private static final Pattern CONTROL_OR_DIRECTION =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{61C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

  /** Formatting marks, variation selectors, and the blank letters of Hangul and Braille. */
  private static final String BLANKS =
      "\\p{Cf}\\x{34F}\\x{115F}\\x{1160}\\x{2800}\\x{3164}\\x{FE00}-\\x{FE0F}\\x{FFA0}\\x{E0000}-\\x{E0FFF}";

  private static final Pattern BLANK = Pattern.compile("[" + BLANKS + "]");
  private static final Pattern VISIBLE = Pattern.compile("[^\\p{Z}\\p{M}" + BLANKS + "]");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Name {
    text = Text.tidy(text);
    if (CONTROL_OR_DIRECTION.matcher(text).find()) {
      throw new Refusal(ErrorCode.BAD_NAME, Reason.NAME_HAS_CONTROLS);
    }
    if (!VISIBLE.matcher(text).find()) {
      throw new Refusal(ErrorCode.BAD_NAME, Reason.NAME_INVISIBLE);
    }
    if (!fits(text)) {
      throw new Refusal(ErrorCode.BAD_NAME, Reason.NAME_TOO_LONG);
    }
  }

  /** Whether the two would be taken for one: case and invisible characters do not count. */
  public boolean looksLike(Name other) {
    return key().equals(other.key());
  }

  /** Equal for names that look alike. It is worked out at each call, so keep it, as in a set. */
  public String key() {
    String seen = Normalizer.normalize(BLANK.matcher(text).replaceAll(""), Normalizer.Form.NFKC);
    return seen.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  /** This name with a number after it, shortened where the number needs the room. */
  public Name numbered(int number) {
    var characters = new ArrayList<>(Text.characters(text));
    while (!fits(String.join("", characters) + " " + number)) {
      characters.remove(characters.size() - 1);
    }
    return new Name(String.join("", characters) + " " + number);
  }

  private static boolean fits(String text) {
    return text.length() <= MAX_UNITS && Text.characters(text).size() <= MAX_CHARACTERS;
  }

  @Override
  public String toString() {
    return text;
  }
}
