package fifteen.server.review;

import fifteen.server.solver.core.Pace;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that solves inside the server, with a bounded queue for urgent jobs and another
 * for the rest. An urgent job runs at the next checkpoint of a patient one, without waiting for its
 * end.
 *
 * <p>Linux ignores Java's thread priorities, so it gives way by resting: after each short slice of
 * work, for as long as that slice took by the clock. It never takes more than half a core, and
 * takes less when others crowd it out.
 */
final class Worker implements AutoCloseable {
  static final int MOST_URGENT = 16;
  static final int MOST_PATIENT = 64;

  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
  private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
  private static final long LONGEST_REST_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  private final Queue<Consumer<Pace>> urgent = new ArrayDeque<>();
  private final Queue<Consumer<Pace>> patient = new ArrayDeque<>();
  private @Nullable Thread thread;
  private volatile boolean closed;

  // Only the thread itself uses these.
  private long sliceStart;
  private long nextInterruption;

  /** False if too many urgent jobs are waiting. */
  synchronized boolean offerUrgent(Consumer<Pace> job) {
    return urgent.size() < MOST_URGENT && add(urgent, job);
  }

  /** False if too many patient jobs are waiting. */
  synchronized boolean offer(Consumer<Pace> job) {
    return patient.size() < MOST_PATIENT && add(patient, job);
  }

  /** Queues the rest of the running job behind the others. It keeps the room that it had. */
  synchronized void continueLater(Consumer<Pace> rest) {
    patient.add(rest);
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

  private boolean add(Queue<Consumer<Pace>> queue, Consumer<Pace> job) {
    if (closed) {
      return false;
    }
    if (thread == null) {
      thread = new Thread(this::work, "solver");
      thread.setDaemon(true);
      thread.start();
    }
    notifyAll();
    return queue.add(job);
  }

  private void work() {
    sliceStart = System.nanoTime();
    nextInterruption = sliceStart;
    while (awaitJob()) {
      runNext(urgent, this::rest);
      runNext(patient, this::restOrMakeWay);
    }
  }

  private synchronized boolean awaitJob() {
    try {
      while (!closed && urgent.isEmpty() && patient.isEmpty()) {
        wait();
        sliceStart = System.nanoTime();
      }
      return !closed;
    } catch (InterruptedException e) {
      return false;
    }
  }

  private void runNext(Queue<Consumer<Pace>> queue, Pace pace) {
    Consumer<Pace> job;
    synchronized (this) {
      job = queue.poll();
    }
    try {
      if (job != null) {
        job.accept(pace);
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
   * A patient job gets a quarter of the time that urgent ones took from it, so it cannot starve.
   */
  private void restOrMakeWay() {
    rest();
    long start = System.nanoTime();
    if (start - nextInterruption >= 0) {
      runNext(urgent, this::rest);
      long end = System.nanoTime();
      nextInterruption = end + (end - start) / 4;
    }
  }
}
