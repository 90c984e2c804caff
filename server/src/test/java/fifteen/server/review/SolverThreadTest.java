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
    thread.offerUrgent(this::brief);
    await().until(() -> done.get() == 1);
    assertThat(endless.isRunning()).isTrue();
  }

  @Test
  void bothQueuesAreBoundedAndNoAcceptedJobIsLost() {
    var hold = BlockingJob.on(thread::offerUrgent);
    for (int i = 0; i < SolverThread.MAX_URGENT; i++) {
      assertThat(thread.offerUrgent(this::brief)).isTrue();
    }
    for (int i = 0; i < SolverThread.MAX_BACKGROUND; i++) {
      assertThat(thread.offer(this::brief)).isTrue();
    }
    assertThat(thread.offerUrgent(this::brief)).isFalse();
    assertThat(thread.offer(this::brief)).isFalse();

    hold.release();
    await().until(() -> done.get() == SolverThread.MAX_URGENT + SolverThread.MAX_BACKGROUND);
  }

  @Test
  void aStreamOfUrgentJobsCannotStarveABackgroundOne() {
    thread.offerUrgent(this::urgentForEver);
    thread.offer(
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
        throttle -> {
          throw new IllegalStateException("planted by a test");
        });
    thread.offer(this::brief);
    await().until(() -> done.get() == 1);
  }

  @Test
  void closingAbandonsEveryJobAndEndsTheThread() {
    var hold = BlockingJob.on(thread::offer);
    thread.offer(this::brief);
    thread.close();
    assertThat(hold.thread().isAlive()).isFalse();
    assertThat(done).hasValue(0);
    assertThat(thread.offer(this::brief)).isFalse();
  }

  private void brief(Throttle throttle) {
    done.incrementAndGet();
  }

  private void urgentForEver(Throttle throttle) {
    thread.offerUrgent(this::urgentForEver);
    throttle.checkpoint();
  }
}
