package fifteen.server.http.transport;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** What one socket's reader has yet to take. It is bounded for the socket and for the process. */
final class Backlog {
  static final int MAX_BYTES = 1 << 20;

  /** With this much waiting in all, only a short backlog is allowed. */
  private static final long CROWDED_BYTES = Runtime.getRuntime().maxMemory() / 10;

  private static final int MAX_BYTES_WHEN_CROWDED = 4 << 10;
  private static final int OVERHEAD_BYTES = 80;
  private static final AtomicLong ALL_BYTES = new AtomicLong();

  private final List<ByteBuffer> frames = new ArrayList<>();
  private int waitingBytes;
  private int takenBytes;

  /** False if the reader is too far behind. */
  boolean offer(ByteBuffer frame) {
    int bytes = frame.remaining() + OVERHEAD_BYTES;
    frames.add(frame);
    waitingBytes += bytes;
    return waitingBytes + takenBytes
        <= (ALL_BYTES.addAndGet(bytes) > CROWDED_BYTES ? MAX_BYTES_WHEN_CROWDED : MAX_BYTES);
  }

  /** The frames still count until the next call, which comes when they have been written. */
  ByteBuffer[] takeAll() {
    ALL_BYTES.addAndGet(-takenBytes);
    takenBytes = waitingBytes;
    waitingBytes = 0;
    ByteBuffer[] taken = frames.toArray(ByteBuffer[]::new);
    frames.clear();
    return taken;
  }

  void clear() {
    ALL_BYTES.addAndGet(-takenBytes - waitingBytes);
    takenBytes = 0;
    waitingBytes = 0;
    frames.clear();
  }
}
