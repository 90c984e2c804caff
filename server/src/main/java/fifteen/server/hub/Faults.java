package fifteen.server.hub;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a bug in one task from ending a thread that all rooms share. */
public final class Faults {
  private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

  private Faults() {}

  /** Runs the task. False if it threw. */
  public static boolean logged(Runnable task) {
    try {
      task.run();
      return true;
    } catch (RuntimeException e) {
      LOG.error("A fault in the server, please report it:", e);
      return false;
    }
  }
}
