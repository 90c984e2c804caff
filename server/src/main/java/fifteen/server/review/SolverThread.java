package fifteen.server.review;

import fifteen.protocol.reason.Reason;
import fifteen.server.solver.core.Throttle;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that solves inside the server, with a {@link FairQueue} for urgent jobs and
 * another for the rest. An urgent job runs at the next checkpoint of a background one, without
 * waiting for its end.
 *
 * <p>Linux ignores Java's thread priorities, so after each short slice of work it sleeps for as
 * long as the slice took. It never takes more than half a core, and less on a busy machine.
 */
final class SolverThread implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SolverThread.class);
  private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
  private static final long LONGEST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private final FairQueue<Consumer<Throttle>> urgent =
      new FairQueue<>(Reason.TOO_MANY_HINTS_WAITING);
  private final FairQueue<Consumer<Throttle>> background =
      new FairQueue<>(Reason.TOO_MANY_REVIEWS_WAITING);
  private @Nullable Thread thread;
  private volatile boolean closed;

  // Only the thread itself uses these.
  private long sliceStart;
  private long nextInterruption;

  /** False if too many urgent jobs are waiting. */
  synchronized boolean offerUrgent(String address, Consumer<Throttle> job) {
    return offer(urgent, address, job);
  }

  /** False if too many background jobs are waiting. */
  synchronized boolean offer(String address, Consumer<Throttle> job) {
    return offer(background, address, job);
  }

  /** Queues the rest of the running job behind the others. It is never refused. */
  synchronized void continueLater(String address, Consumer<Throttle> rest) {
    background.add(address, rest);
  }

  /** Abandons all jobs, and waits for the running one to reach a checkpoint. */
  @Override
  public void close() {
    Thread running;
    synchronized (this) {
      closed = true;
      running = thread;
      notifyAll();
    }
    try {
      if (running != null) {
        running.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean offer(
      FairQueue<Consumer<Throttle>> queue, String address, Consumer<Throttle> job) {
    if (closed) {
      return false;
    }
    if (thread == null) {
      thread = new Thread(this::work, "solver");
      thread.setDaemon(true);
      thread.start();
    }
    notifyAll();
    return queue.offer(address, job);
  }

  private void work() {
    sliceStart = System.nanoTime();
    nextInterruption = sliceStart;
    while (awaitJob()) {
      runNext(urgent, this::rest);
      runNext(background, this::restOrRunUrgent);
    }
  }

  private synchronized boolean awaitJob() {
    try {
      while (!closed && urgent.isEmpty() && background.isEmpty()) {
        wait();
        sliceStart = System.nanoTime();
      }
      return !closed;
    } catch (InterruptedException e) {
      return false;
    }
  }

  private void runNext(FairQueue<Consumer<Throttle>> queue, Throttle throttle) {
    Consumer<Throttle> job;
    synchronized (this) {
      job = queue.poll();
    }
    try {
      if (job != null) {
        job.accept(throttle);
        rest();
      }
    } catch (RuntimeException e) {
      if (!closed) {
        LOG.error("The solver failed", e);
      }
    }
  }

  private void rest() {
    if (closed) {
      throw new CancellationException("The server is stopping.");
    }
    long worked = System.nanoTime() - sliceStart;
    if (worked >= SLICE_NANOS) {
      LockSupport.parkNanos(Math.min(worked, LONGEST_REST_NANOS));
      sliceStart = System.nanoTime();
    }
  }

  /**
   * A background job gets a quarter of the time that urgent ones took from it, so it cannot starve.
   */
  private void restOrRunUrgent() {
    rest();
    long start = System.nanoTime();
    if (start - nextInterruption >= 0) {
      runNext(urgent, this::rest);
      long end = System.nanoTime();
      nextInterruption = end + (end - start) / 4;
    }
  }
}
