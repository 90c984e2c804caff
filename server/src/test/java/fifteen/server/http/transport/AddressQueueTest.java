package fifteen.server.http.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;

class AddressQueueTest {
  private final Queue<Runnable> pool = new ConcurrentLinkedQueue<>();

  @Test
  void aFloodTakesTwoPlacesInThePoolAndAnotherAddressComesNext() {
    List<String> ran = new ArrayList<>();
    var eve = new AddressQueue(pool::add, Duration.ofHours(1));
    for (int i = 0; i < 100; i++) {
      eve.execute(() -> ran.add("eve"));
    }
    assertThat(pool).hasSize(AddressQueue.THREADS);
    new AddressQueue(pool::add, Duration.ofHours(1)).execute(() -> ran.add("ana"));
    while (!pool.isEmpty()) {
      pool.remove().run();
    }
    assertThat(ran).hasSize(101).startsWith("eve", "eve", "ana");
  }

  @Test
  void pastItsAllowanceAnAddressWaitsForAQuarterOfAThread() {
    var eve = new AddressQueue(pool::add, Duration.ofMillis(1));
    long start = System.nanoTime();
    eve.timed(() -> await().pollDelay(Duration.ofMillis(51)).until(() -> true, done -> done));
    eve.execute(() -> {});
    await().pollInterval(Duration.ofMillis(5)).until(() -> !pool.isEmpty());
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(240));
  }
}
