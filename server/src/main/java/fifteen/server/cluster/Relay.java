package fifteen.server.cluster;

import static java.util.concurrent.TimeUnit.SECONDS;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Passes a visitor's socket on to the node that runs their room, where a {@link RelayedSocket}
 * takes it. That node limits it, and its pings go all the way, so that it measures the whole round
 * trip.
 */
final class Relay implements SocketListener, WebSocket.Listener {
  private static final int MAX_UNSENT_BYTES = 256 << 10;
  private static final int BYTES_PER_FRAME = 200;

  /** Cutting at once could reset the connection before the close frame is read. */
  private static final Executor AFTER_CLOSING = CompletableFuture.delayedExecutor(1, SECONDS);

  private final Connection visitor;
  private final long epoch;
  private final Consumer<Relay> whenEnded;
  private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
  private final AtomicInteger unsentBytes = new AtomicInteger();
  private final AtomicBoolean ended = new AtomicBoolean();
  private final StringBuilder partial = new StringBuilder();

  /** Java's socket sends one frame at a time, so each waits for the one before. */
  private CompletableFuture<WebSocket> lastSent = opened;

  Relay(Connection visitor, long epoch, Consumer<Relay> whenEnded) {
    this.visitor = visitor;
    this.epoch = epoch;
    this.whenEnded = whenEnded;
  }

  /** Of the node at the far end. */
  long epoch() {
    return epoch;
  }

  void open(CompletableFuture<WebSocket> connecting) {
    var unused =
        connecting.whenComplete(
            (socket, failure) -> {
              if (socket == null) {
                close(CloseCode.MOVED);
              } else {
                opened.complete(socket);
              }
            });
  }

  void closeWith(Reason notice) {
    if (!ended.get()) {
      visitor.send(Frames.of(new ServerMessage.Notice(notice)));
    }
    close(CloseCode.MOVED);
  }

  void close(CloseCode why) {
    if (end()) {
      visitor.close(why);
      AFTER_CLOSING.execute(visitor::cut);
      var unused = opened.thenAccept(WebSocket::abort);
    }
  }

  @Override
  public void onText(String text) {
    send(text.length(), node -> node.sendText(text, true));
  }

  @Override
  public void onBinary(ByteBuffer data) {
    send(RelayedSocket.binary());
  }

  @Override
  public void onPing() {
    send(RelayedSocket.ping());
  }

  @Override
  public void onPong(ByteBuffer payload) {
    send(RelayedSocket.pong(payload));
  }

  /** What the visitor sent last, such as a winning step, is still passed on. */
  @Override
  public void onClosed() {
    send(0, node -> node.sendClose(WebSocket.NORMAL_CLOSURE, ""));
    if (end()) {
      var unused = opened.thenAcceptAsync(WebSocket::abort, AFTER_CLOSING);
    }
  }

  @Override
  public void onOpen(WebSocket node) {
    node.request(Long.MAX_VALUE / 2);
  }

  @Override
  public @Nullable CompletionStage<?> onText(WebSocket node, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      visitor.send(Frames.relayed(partial.toString()));
      partial.setLength(0);
      partial.trimToSize();
    }
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onPing(WebSocket node, ByteBuffer payload) {
    visitor.ping(payload.getLong());
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onClose(WebSocket node, int code, String reason) {
    close(
        Stream.of(CloseCode.values())
            .filter(known -> known.number() == code)
            .findFirst()
            .orElse(CloseCode.MOVED));
    return null;
  }

  @Override
  public void onError(WebSocket node, Throwable error) {
    close(CloseCode.MOVED);
  }

  private void send(ByteBuffer event) {
    send(event.remaining(), node -> node.sendBinary(event, true));
  }

  private synchronized void send(
      int length, Function<WebSocket, CompletableFuture<WebSocket>> frame) {
    int bytes = length + BYTES_PER_FRAME;
    if (ended.get()) {
      return;
    }
    if (unsentBytes.addAndGet(bytes) > MAX_UNSENT_BYTES) {
      close(CloseCode.TRY_LATER);
      return;
    }
    lastSent =
        lastSent.thenCompose(frame).whenComplete((node, failure) -> unsentBytes.addAndGet(-bytes));
  }

  private boolean end() {
    whenEnded.accept(this);
    return !ended.getAndSet(true);
  }
}
