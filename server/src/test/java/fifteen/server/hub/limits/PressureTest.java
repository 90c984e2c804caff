package fifteen.server.hub.limits;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.room.Load;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PressureTest {
  private static final Duration SECOND = Duration.ofSeconds(1);

  private final Pressure pressure = new Pressure();

  @Test
  void spectatorsSlowFirstThenRoomsAreRefusedThenAllRecovers() {
    strain(1);
    assertThat(pressure.watchersGatherMs()).isEqualTo(2 * Load.GATHER_MS);
    strain(5);
    assertThat(pressure.watchersGatherMs()).isEqualTo(16 * Load.GATHER_MS);
    assertThat(pressure.refusesRooms()).isFalse();
    strain(100);
    assertThat(pressure.refusesRooms()).isTrue();
    IntStream.range(0, 8).forEach(second -> pressure.review(SECOND));
    assertThat(pressure.refusesRooms()).isFalse();
    assertThat(pressure.watchersGatherMs()).isEqualTo(Load.GATHER_MS);
  }

  @Test
  void aFloodOfStepsCountsBeforeTheNextRound() {
    pressure.addStepsHeld(Integer.MAX_VALUE);
    assertThat(pressure.isOutOfMemory()).isTrue();
    pressure.addStepsHeld(-Integer.MAX_VALUE);
    assertThat(pressure.isOutOfMemory()).isFalse();
  }

  private void strain(int seconds) {
    for (int i = 0; i < seconds; i++) {
      pressure.roomWoke(200);
      pressure.review(SECOND);
    }
  }
}
