package fifteen.server.hub.rooms;

import fifteen.server.hub.Faults;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;

/**
 * Deals races in the background. A race with bots waits in a line of its own, so no plain deal is
 * behind it. In each line the addresses take turns, and one address never has two threads.
 */
public final class Dealers {
  private static final class Line {
    private final Executor threads;
    private final Map<String, Queue<Runnable>> waiting = new HashMap<>();

    Line(Executor threads) {
      this.threads = threads;
    }

    synchronized void add(String address, Runnable deal) {
      Queue<Runnable> deals = waiting.computeIfAbsent(address, unused -> new ArrayDeque<>());
      deals.add(deal);
      if (deals.size() == 1) {
        runFirst(address, deals);
      }
    }

    private void runFirst(String address, Queue<Runnable> deals) {
      Runnable deal = deals.element();
      threads.execute(
          () -> {
            Faults.logged(deal);
            finished(address, deals);
          });
    }

    private synchronized void finished(String address, Queue<Runnable> deals) {
      deals.remove();
      if (deals.isEmpty()) {
        waiting.remove(address);
      } else {
        runFirst(address, deals);
      }
    }
  }

  private final Line plain;
  private final Line withBots;

  public Dealers(Executor plainThreads, Executor botThreads) {
    plain = new Line(plainThreads);
    withBots = new Line(botThreads);
  }

  /** A room has one deal at a time, so the ceiling on rooms bounds the lines. */
  void add(String address, boolean hasBots, Runnable deal) {
    (hasBots ? withBots : plain).add(address, deal);
  }
}
