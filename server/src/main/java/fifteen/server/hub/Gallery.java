package fifteen.server.hub;

import fifteen.protocol.message.CloseCode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * Delivers to those who watch a room without a name. A crowd is served from another thread, so that
 * no racer's step or win waits for thousands of writes.
 */
final class Gallery {
  /** Up to this many writes cost less than waking another thread. */
  private static final int FEW = 32;

  private static final int BEHIND_BYTES = 64 << 10;
  private static final int HOPELESS_BYTES = 4 << 20;

  private final Executor ushers;
  private final Pressure pressure;
  private List<Parcel> waiting = new ArrayList<>();
  private int waitingBytes;
  private boolean serving;

  Gallery(Executor ushers, Pressure pressure) {
    this.ushers = ushers;
    this.pressure = pressure;
  }

  synchronized boolean isBehind() {
    return waitingBytes > BEHIND_BYTES;
  }

  synchronized void deliver(Parcel parcel) {
    if (!serving && parcel.to.links().size() <= FEW) {
      Parcel.deliver(List.of(parcel));
    } else if (waitingBytes > HOPELESS_BYTES) {
      // Their stream cannot have a gap, but they can come back and be told where things stand.
      parcel.to.links().forEach(link -> ((Client) link).close(CloseCode.TRY_LATER));
    } else {
      waiting.add(parcel);
      waitingBytes += parcel.frames.bytes().length;
      if (!serving) {
        serving = true;
        ushers.execute(this::serve);
      }
    }
  }

  private void serve() {
    long start = System.nanoTime();
    try {
      Parcel.deliver(takeWaiting());
    } finally {
      pressure.galleryWorked(System.nanoTime() - start);
      serveAgainIfNeeded();
    }
  }

  private synchronized List<Parcel> takeWaiting() {
    List<Parcel> taken = waiting;
    waiting = new ArrayList<>();
    waitingBytes = 0;
    return taken;
  }

  /** From the back of the line, so that one crowd cannot starve another room's. */
  private synchronized void serveAgainIfNeeded() {
    serving = !waiting.isEmpty();
    if (serving) {
      ushers.execute(this::serve);
    }
  }
}
