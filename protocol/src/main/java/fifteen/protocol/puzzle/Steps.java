package fifteen.protocol.puzzle;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Steps in order, held as their letters. */
public record Steps(@JsonValue String letters) {
  /** The most that one racer may take in one race. */
  public static final int MAX_IN_RACE = 100_000;

  public static final Steps NONE = new Steps("");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Steps {
    for (int i = 0; i < letters.length(); i++) {
      var unused = Step.of(letters.charAt(i));
    }
  }

  public static Steps of(Step step) {
    return new Steps(step.name());
  }

  public int length() {
    return letters.length();
  }

  public Step get(int index) {
    return Step.of(letters.charAt(index));
  }

  public Steps slice(int from, int to) {
    return new Steps(letters.substring(from, to));
  }

  @Override
  public String toString() {
    return letters;
  }
}
