package fifteen.server.http.transport;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.CloseCode;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.loop.EventLoop;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Once a connection is a WebSocket, this reads on its room's event loop, and writes frames that
 * were built once for a whole room. That halves the cost of a step. Jetty still does the handshake,
 * and parses and answers all but {@link ShortFrames}.
 */
final class DirectEndPoint extends SocketChannelEndPoint implements Connection {

  private static final byte CLOSE_FRAME = (byte) 0x88;

  private static final int BYTES_A_ROUND = 4096;
  private static final ThreadLocal<ByteBuffer> INPUT =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(BYTES_A_ROUND));

  /** An HTTP connection has none. */
  private @Nullable Backlog backlog;

  /** With the room's loop. Jetty's own selector is left to wait for a slow reader. */
  private volatile @Nullable SelectionKey readKey;

  private volatile boolean webSocket;
  private volatile @Nullable SocketListener listener;

  /** What has been read for Jetty to parse. */
  private volatile @Nullable ByteBuffer forJetty;

  /** Once a message has come in pieces, only Jetty knows where the next begins. */
  private boolean leftToJetty;

  private boolean writing;
  private boolean finished;

  DirectEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
    super(channel, selector, key, scheduler);
  }

  /** With {@code takesTurns}, the address's sockets share one turn of the loop. */
  void upgraded(EventLoop loop, Backlogs all, String address, boolean takesTurns) {
    synchronized (this) {
      backlog = new Backlog(all, new Backlogs.Reader(address, this::cut));
    }
    webSocket = true;
    try {
      readKey = loop.register(getChannel(), takesTurns ? address : null, this::read);
    } catch (ClosedChannelException | ClosedSelectorException e) {
      close(e);
    }
  }

  void passShortFramesTo(SocketListener listener) {
    this.listener = listener;
  }

  /** Reads once a round. That saves a read that finds nothing, and makes a flood wait its turn. */
  private void read() {
    if (!isFillInterested()) {
      updateInterest(); // Jetty is opening or closing the socket on another thread
      return;
    }
    ByteBuffer input = INPUT.get().clear();
    try {
      if (getChannel().read(input) < 0) {
        shutdownInput();
      }
    } catch (IOException e) {
      shutdownInput();
    }
    input.flip();
    SocketListener direct = listener;
    if (direct != null && !leftToJetty) {
      ShortFrames.take(input, direct);
      leftToJetty = !ShortFrames.areWhole(input);
    }
    if (input.hasRemaining() || isInputShutdown()) {
      forJetty = ByteBuffer.allocate(input.remaining()).put(input).flip();
      getFillInterest().fillable();
    }
  }

  @Override
  protected void needsFillInterest() {
    if (webSocket) {
      updateInterest();
    } else {
      super.needsFillInterest();
    }
  }

  private synchronized void updateInterest() {
    SelectionKey key = readKey;
    int wanted = isFillInterested() ? SelectionKey.OP_READ : 0;
    try {
      if (key != null && key.interestOps() != wanted) {
        key.interestOps(wanted).selector().wakeup();
      }
    } catch (CancelledKeyException closed) {
      // There is nothing more to read.
    }
  }

  @Override
  public int fill(ByteBuffer buffer) throws IOException {
    if (!webSocket) {
      return super.fill(buffer);
    }
    ByteBuffer input = forJetty;
    if (input != null && input.hasRemaining()) {
      return BufferUtil.append(buffer, input);
    }
    forJetty = null;
    return isInputShutdown() ? -1 : 0;
  }

  /**
   * Jetty's own pongs and closes join our queue, so that none lands inside a half-written frame.
   */
  @Override
  public void write(Callback callback, ByteBuffer... buffers) {
    if (!webSocket) {
      super.write(callback, buffers);
      return;
    }
    ByteBuffer frame =
        ByteBuffer.allocate(Arrays.stream(buffers).mapToInt(ByteBuffer::remaining).sum());
    Arrays.stream(buffers).forEach(frame::put);
    send(frame.array(), frame.capacity() > 0 && frame.get(0) == CLOSE_FRAME);
    callback.succeeded();
  }

  @Override
  public void send(Frames frames) {
    send(frames.bytes(), false);
  }

  @Override
  public void ping(long payload) {
    send(Frames.ping(payload), false);
  }

  @Override
  public void close(CloseCode why) {
    send(Frames.close(why), true);
  }

  @Override
  public void cut() {
    stopWriting();
    close();
  }

  @Override
  public void onClose(@Nullable Throwable cause) {
    stopWriting();
    super.onClose(cause);
    SelectionKey key = readKey;
    if (key != null) {
      key.selector().wakeup(); // the socket stays open until every selector has let go of it
    }
  }

  private void send(byte[] frames, boolean last) {
    if (!offer(ByteBuffer.wrap(frames), last)) {
      cut();
    }
  }

  private synchronized boolean offer(ByteBuffer frames, boolean last) {
    if (finished || backlog == null) {
      return true;
    }
    finished = last;
    if (writing) {
      return backlog.offer(frames);
    }
    try {
      getChannel().write(frames);
    } catch (IOException e) {
      return false;
    }
    if (frames.hasRemaining()) {
      backlog.begin(frames);
      writeWhenAble(frames);
    }
    return true;
  }

  private synchronized void writeWhenAble(ByteBuffer... frames) {
    writing = frames.length > 0;
    if (writing) {
      super.write(Callback.from(this::writeBacklog, failure -> close(failure)), frames);
    }
  }

  private synchronized void writeBacklog() {
    writeWhenAble(requireNonNull(backlog).takeAll());
  }

  private synchronized void stopWriting() {
    finished = true;
    if (backlog != null) {
      backlog.clear();
    }
  }
}
