package fifteen.server.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.server.solver.core.Pace;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkerTest {
  private final Worker worker = new Worker();
  private final AtomicInteger done = new AtomicInteger();

  @AfterEach
  void stop() {
    worker.close();
  }

  @Test
  void anUrgentJobRunsInTheMiddleOfAPatientOne() {
    var endless = Hold.on(worker::offer);
    worker.offerUrgent(this::brief);
    await().until(() -> done.get() == 1);
    assertThat(endless.isRunning()).isTrue();
  }

  @Test
  void bothQueuesAreBoundedAndNoAcceptedJobIsLost() {
    var hold = Hold.on(worker::offerUrgent);
    for (int i = 0; i < Worker.MOST_URGENT; i++) {
      assertThat(worker.offerUrgent(this::brief)).isTrue();
    }
    for (int i = 0; i < Worker.MOST_PATIENT; i++) {
      assertThat(worker.offer(this::brief)).isTrue();
    }
    assertThat(worker.offerUrgent(this::brief)).isFalse();
    assertThat(worker.offer(this::brief)).isFalse();

    hold.release();
    await().until(() -> done.get() == Worker.MOST_URGENT + Worker.MOST_PATIENT);
  }

  @Test
  void aStreamOfUrgentJobsCannotStarveAPatientOne() {
    worker.offerUrgent(this::urgentForEver);
    worker.offer(
        pace -> {
          for (int i = 0; i < 100; i++) {
            pace.checkpoint();
          }
          done.incrementAndGet();
        });
    await().until(() -> done.get() == 1);
  }

  @Test
  void aBusyWorkerRests() {
    Thread thread = Hold.on(worker::offer).thread();
    await()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> thread.getState() == Thread.State.TIMED_WAITING);
  }

  @Test
  void aFailedJobDoesNotStopTheNext() {
    worker.offer(
        pace -> {
          throw new IllegalStateException("planted by a test");
        });
    worker.offer(this::brief);
    await().until(() -> done.get() == 1);
  }

  @Test
  void closingAbandonsEveryJobAndEndsTheThread() {
    var hold = Hold.on(worker::offer);
    worker.offer(this::brief);
    worker.close();
    assertThat(hold.thread().isAlive()).isFalse();
    assertThat(done).hasValue(0);
    assertThat(worker.offer(this::brief)).isFalse();
  }

  private void brief(Pace pace) {
    done.incrementAndGet();
  }

  private void urgentForEver(Pace pace) {
    worker.offerUrgent(this::urgentForEver);
    pace.checkpoint();
  }
}
