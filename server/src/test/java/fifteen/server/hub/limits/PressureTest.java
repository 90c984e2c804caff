package fifteen.server.hub.limits;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.room.Load;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PressureTest {
  private static final Duration SECOND = Duration.ofSeconds(1);

  private final Pressure pressure = new Pressure();

  @Test
  void spectatorsSlowFirstThenRoomsAreRefusedThenAllRecovers() {
    strain(1);
    assertThat(Pressure.gatherMsAt(pressure.level())).isEqualTo(2 * Load.GATHER_MS);
    strain(5);
    assertThat(Pressure.gatherMsAt(pressure.level())).isEqualTo(16 * Load.GATHER_MS);
    assertThat(pressure.refusesRooms()).isFalse();
    strain(100);
    assertThat(pressure.refusesRooms()).isTrue();
    IntStream.range(0, 8).forEach(second -> pressure.review(SECOND));
    assertThat(pressure.refusesRooms()).isFalse();
    assertThat(Pressure.gatherMsAt(pressure.level())).isEqualTo(Load.GATHER_MS);
  }

  @Test
  void aRoomThatCostsHalfAsMuchIsALevelLower() {
    pressure.levelOf(8_000);
    strain(1);
    assertThat(Stream.of(8_000, 4_000)).map(pressure::levelOf).containsExactly(1, 0);
  }

  @Test
  void theBusiestThreadDecides() throws InterruptedException {
    workOnThreads(400, 400, 400, 400);
    assertThat(pressure.level()).isZero();
    workOnThreads(900, 0, 0, 0);
    assertThat(pressure.level()).isOne();
  }

  private void workOnThreads(int... ms) throws InterruptedException {
    for (int each : ms) {
      var thread = new Thread(() -> pressure.readingWorked(Duration.ofMillis(each).toNanos()));
      thread.start();
      thread.join();
    }
    pressure.review(SECOND);
  }

  private void strain(int seconds) {
    for (int i = 0; i < seconds; i++) {
      pressure.roomWoke(200);
      pressure.review(SECOND);
    }
  }
}
