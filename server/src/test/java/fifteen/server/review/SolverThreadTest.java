package fifteen.server.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.server.solver.core.Throttle;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SolverThreadTest {
  private final SolverThread thread = new SolverThread();
  private final AtomicInteger done = new AtomicInteger();

  @AfterEach
  void stop() {
    thread.close();
  }

  @Test
  void anUrgentJobRunsInTheMiddleOfABackgroundOne() {
    var endless = BlockingJob.on(thread::offer);
    thread.offerUrgent("ana", this::brief);
    await().until(() -> done.get() == 1);
    assertThat(endless.isRunning()).isTrue();
  }

  @Test
  void bothQueuesAreBoundedAndNoAcceptedJobIsLost() {
    var hold = BlockingJob.on(thread::offerUrgent);
    for (int i = 0; i < FairQueue.CAPACITY; i++) {
      assertThat(thread.offerUrgent("address " + i, this::brief)).isTrue();
    }
    for (int i = 0; i < FairQueue.CAPACITY; i++) {
      assertThat(thread.offer("address " + i, this::brief)).isTrue();
    }
    assertThat(thread.offerUrgent("ana", this::brief)).isFalse();
    assertThat(thread.offer("ana", this::brief)).isFalse();

    hold.release();
    await().until(() -> done.get() == FairQueue.CAPACITY + FairQueue.CAPACITY);
  }

  @Test
  void aStreamOfUrgentJobsCannotStarveABackgroundOne() {
    thread.offerUrgent("ana", this::urgentForEver);
    thread.offer(
        "ana",
        throttle -> {
          for (int i = 0; i < 100; i++) {
            throttle.checkpoint();
          }
          done.incrementAndGet();
        });
    await().until(() -> done.get() == 1);
  }

  @Test
  void aBusyWorkerRests() {
    Thread running = BlockingJob.on(thread::offer).thread();
    await()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> running.getState() == Thread.State.TIMED_WAITING);
  }

  @Test
  void aFailedJobDoesNotStopTheNext() {
    thread.offer(
        "ana",
        throttle -> {
          throw new IllegalStateException("planted by a test");
        });
    thread.offer("ana", this::brief);
    await().until(() -> done.get() == 1);
  }

  @Test
  void closingAbandonsEveryJobAndEndsTheThread() {
    var hold = BlockingJob.on(thread::offer);
    thread.offer("ana", this::brief);
    thread.close();
    assertThat(hold.thread().isAlive()).isFalse();
    assertThat(done).hasValue(0);
    assertThat(thread.offer("ana", this::brief)).isFalse();
  }

  private void brief(Throttle throttle) {
    done.incrementAndGet();
  }

  private void urgentForEver(Throttle throttle) {
    thread.offerUrgent("ana", this::urgentForEver);
    throttle.checkpoint();
  }
}
