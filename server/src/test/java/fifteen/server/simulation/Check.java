package fifteen.server.simulation;

import java.util.Arrays;
import java.util.Objects;

/** Assertions that cost nothing while they hold, since a run makes hundreds of millions. */
final class Check {
  private Check() {}

  static void that(boolean holds, String promise, Object... evidence) {
    if (!holds) {
      throw new AssertionError("Broken: " + promise + " " + Arrays.toString(evidence));
    }
  }

  static void same(Object actual, Object expected, String promise) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(
          "Broken: " + promise + "\n  expected " + expected + "\n  but was  " + actual);
    }
  }
}
