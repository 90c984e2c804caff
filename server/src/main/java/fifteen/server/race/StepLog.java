package fifteen.server.race;

import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import java.util.Arrays;

/** A racer's steps so far, each with its time, in five bytes a step. */
final class StepLog {
  private final StringBuilder letters = new StringBuilder();
  private int[] times = new int[64];

  int length() {
    return letters.length();
  }

  int lastMs() {
    return letters.isEmpty() ? 0 : times[length() - 1];
  }

  /** Whether the first {@code count} of the batch are the steps logged from {@code seq} on. */
  boolean matches(int seq, Steps batch, int count) {
    return count == 0 || batch.letters().startsWith(letters.substring(seq, seq + count));
  }

  void add(String steps, int atMs) {
    int from = length();
    letters.append(steps);
    if (length() > times.length) {
      times = Arrays.copyOf(times, Math.max(length(), times.length * 3 / 2));
    }
    Arrays.fill(times, from, length(), atMs);
  }

  Steps stepsSince(int seq) {
    return new Steps(letters.substring(seq));
  }

  Script since(int seq) {
    return new Script(stepsSince(seq), Arrays.copyOfRange(times, seq, length()));
  }
}
