package fifteen.protocol.record;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Steps;

/** Steps with the time of each: what a racer did, or what a bot or a ghost is going to do. */
public record Script(Steps steps, Times times) {
  public Script {
    if (steps.length() != times.length()) {
      throw new BadInputException(
          "There are " + steps.length() + " steps but " + times.length() + " times.");
    }
  }

  public Script(Steps steps, int[] times) {
    this(steps, new Times(times));
  }

  public int length() {
    return steps.length();
  }
}
