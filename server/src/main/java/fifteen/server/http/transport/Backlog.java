package fifteen.server.http.transport;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What one socket's reader has yet to take. Its endpoint's lock guards it. */
final class Backlog {
  static final int MAX_BYTES = 1 << 20;

  private static final int OVERHEAD_BYTES = 80;

  private final Backlogs all;
  private final Backlogs.Reader reader;
  private final List<ByteBuffer> frames = new ArrayList<>();
  private int firstBytes;
  private int takenBytes;
  private int waitingBytes;

  Backlog(Backlogs all, Backlogs.Reader reader) {
    this.all = all;
    this.reader = reader;
  }

  /** The write that did not fit. It may be any size, as the welcome to a long race is. */
  void begin(ByteBuffer partlyWritten) {
    firstBytes = partlyWritten.capacity();
    report();
  }

  /** False if the reader is too far behind. */
  boolean offer(ByteBuffer frame) {
    frames.add(frame);
    waitingBytes += frame.remaining() + OVERHEAD_BYTES;
    report();
    return waitingBytes + takenBytes <= MAX_BYTES;
  }

  /** The frames still count until the next call, which comes when they have been written. */
  ByteBuffer[] takeAll() {
    firstBytes = 0;
    takenBytes = waitingBytes;
    waitingBytes = 0;
    report();
    ByteBuffer[] taken = frames.toArray(ByteBuffer[]::new);
    frames.clear();
    return taken;
  }

  void clear() {
    waitingBytes = 0;
    takeAll();
  }

  private void report() {
    all.update(reader, firstBytes + takenBytes + waitingBytes);
  }
}
