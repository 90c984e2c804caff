package fifteen.server.loop;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.LongSupplier;

/**
 * Shares a loop's thread among addresses. Each has a turn in every round, and the reads that do not
 * fit wait for its next one. So a flood on hundreds of sockets lengthens nobody else's wait by more
 * than a turn. Only that loop uses this.
 */
final class ReadingTurns {
  static final long TURN_NANOS = Duration.ofMillis(1).toNanos();

  private static final class Turn {
    /** A socket is here at most once. */
    final Queue<Runnable> waiting = new ArrayDeque<>(1);

    long usedNanos;
  }

  private final LongSupplier nanoTime;
  private final Map<String, Turn> turns = new LinkedHashMap<>();

  ReadingTurns(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Reads now if the address has time left in this round. The read must not throw. */
  void read(String address, Runnable read) {
    Turn turn = turns.computeIfAbsent(address, unused -> new Turn());
    turn.waiting.add(read);
    take(turn);
  }

  /** The time that this round has given to addresses that used up their turn. */
  long floodedNanos() {
    return turns.values().stream()
        .mapToLong(turn -> turn.usedNanos)
        .filter(used -> used >= TURN_NANOS)
        .sum();
  }

  boolean anyWaiting() {
    return turns.values().stream().anyMatch(turn -> !turn.waiting.isEmpty());
  }

  void beginRound() {
    turns.values().removeIf(turn -> turn.waiting.isEmpty());
    for (Turn turn : turns.values()) {
      turn.usedNanos = 0;
      take(turn);
    }
  }

  private void take(Turn turn) {
    while (turn.usedNanos < TURN_NANOS && !turn.waiting.isEmpty()) {
      long start = nanoTime.getAsLong();
      turn.waiting.remove().run();
      turn.usedNanos += nanoTime.getAsLong() - start;
    }
  }
}
