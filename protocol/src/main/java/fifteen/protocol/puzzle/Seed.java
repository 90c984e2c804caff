package fifteen.protocol.puzzle;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import fifteen.protocol.reason.Reason;
import java.util.random.RandomGenerator;

/** The text that names a deal: 1 to 64 characters, trimmed and in Unicode NFC. */
public record Seed(@JsonValue String text) {
  private static final int MAX_LENGTH = 64;
  private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";
  private static final int DRAWN_LENGTH = 14; // 69 bits

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Seed {
    text = Text.tidy(text);
    if (text.isEmpty()
        || text.codePointCount(0, text.length()) > MAX_LENGTH
        || !Text.isWellFormed(text)) {
      throw new BadInputException(Reason.BAD_SEED);
    }
  }

  public static Seed draw(RandomGenerator random) {
    var text = new StringBuilder();
    random.ints(DRAWN_LENGTH, 0, ALPHABET.length()).forEach(i -> text.append(ALPHABET.charAt(i)));
    return new Seed(text.toString());
  }

  @Override
  public String toString() {
    return text;
  }
}
