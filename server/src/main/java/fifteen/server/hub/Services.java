package fifteen.server.hub;

import fifteen.server.store.Store;
import java.util.concurrent.ExecutorService;

/**
 * What all rooms and sockets share.
 *
 * @param dealers deal boards and plan bots
 * @param ushers write to crowds of spectators
 */
record Services(
    Clock clock,
    Store store,
    Metrics metrics,
    Pressure pressure,
    Guesses guesses,
    ExecutorService dealers,
    ExecutorService ushers)
    implements AutoCloseable {
  private static final int DEALERS = 4;

  /** A room has at most one task in each pool, so the ceiling on rooms bounds their queues. */
  static Services start(Store store, Metrics metrics) {
    return new Services(
        new Clock(),
        store,
        metrics,
        new Pressure(),
        new Guesses(),
        Threads.pool("dealer", DEALERS),
        Threads.pool("gallery", 1));
  }

  long now() {
    return clock.now();
  }

  @Override
  public void close() {
    clock.close();
    dealers.shutdown();
    ushers.shutdown();
  }
}
