package fifteen.protocol.record;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** For each step of a racer, the milliseconds after the start. Immutable. */
public final class Times {
  private final int[] ms;

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Times(int[] ms) {
    this.ms = ms.clone();
  }

  public int length() {
    return ms.length;
  }

  public int get(int index) {
    return ms[index];
  }

  @JsonValue
  public int[] toArray() {
    return ms.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Times times && Arrays.equals(ms, times.ms);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(ms);
  }

  @Override
  public String toString() {
    return Arrays.toString(ms);
  }
}
