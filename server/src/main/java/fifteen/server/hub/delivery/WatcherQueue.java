package fifteen.server.hub.delivery;

import fifteen.protocol.message.CloseCode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * Delivers to a room's watchers. A crowd is written to from another thread, so that no racer's step
 * or win waits for thousands of writes.
 */
final class WatcherQueue {
  /** Up to this many writes cost less than waking another thread. */
  private static final int FEW = 32;

  private static final int BEHIND_BYTES = 64 << 10;
  private static final int MAX_BYTES = 4 << 20;

  private final Executor writers;
  private List<Delivery> waiting = new ArrayList<>();
  private int waitingBytes;
  private boolean writing;

  WatcherQueue(Executor writers) {
    this.writers = writers;
  }

  synchronized boolean isBehind() {
    return waitingBytes > BEHIND_BYTES;
  }

  synchronized void add(Delivery delivery) {
    if (!writing && delivery.to().links().size() <= FEW) {
      delivery.make();
    } else if (waitingBytes > MAX_BYTES) {
      // Their stream cannot have a gap, but they can come back and be told where things stand.
      new Delivery.Close(delivery.to(), CloseCode.TRY_LATER).make();
    } else {
      waiting.add(delivery);
      waitingBytes += delivery.bytes();
      if (!writing) {
        writing = true;
        writers.execute(this::write);
      }
    }
  }

  private void write() {
    try {
      Delivery.makeAll(takeWaiting());
    } finally {
      writeAgainIfNeeded();
    }
  }

  private synchronized List<Delivery> takeWaiting() {
    List<Delivery> taken = waiting;
    waiting = new ArrayList<>();
    waitingBytes = 0;
    return taken;
  }

  /** It goes to the back of the line, so that one room's crowd cannot starve another's. */
  private synchronized void writeAgainIfNeeded() {
    writing = !waiting.isEmpty();
    if (writing) {
      writers.execute(this::write);
    }
  }
}
