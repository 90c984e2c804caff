package fifteen.server.loop;

import static fifteen.server.loop.ReadingTurns.TURN_NANOS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadingTurnsTest {
  private long now;
  private final ReadingTurns turns = new ReadingTurns(() -> now);
  private final List<String> done = new ArrayList<>();

  @Test
  void aFloodWaitsForLaterRoundsInOrderAndOthersDoNot() {
    for (int socket = 1; socket <= 5; socket++) {
      read("flooder", "flood " + socket, TURN_NANOS / 2);
    }
    read("racer", "step", 10);
    assertThat(done).containsExactly("flood 1", "flood 2", "step");
    assertThat(turns.anyWaiting()).isTrue();

    done.clear();
    turns.beginRound();
    read("flooder", "flood 6", 10);
    turns.beginRound();
    assertThat(done).containsExactly("flood 3", "flood 4", "flood 5", "flood 6");
    assertThat(turns.anyWaiting()).isFalse();
  }

  @Test
  void onlyAnAddressThatUsesUpItsTurnCountsAsFlooding() {
    read("flooder", "flood", 3 * TURN_NANOS);
    read("racer", "step", TURN_NANOS - 1);
    assertThat(turns.floodedNanos()).isEqualTo(3 * TURN_NANOS);

    turns.beginRound();
    assertThat(turns.floodedNanos()).isZero();
  }

  private void read(String address, String what, long nanos) {
    turns.read(
        address,
        () -> {
          now += nanos;
          done.add(what);
        });
  }
}
