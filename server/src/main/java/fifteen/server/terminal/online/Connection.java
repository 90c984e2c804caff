package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** One socket to a room. The listener is called on the game's thread, and never after a drop. */
final class Connection implements WebSocket.Listener {
  private static final int ABNORMAL_CLOSURE = 1006;
  private static final int LONGEST_MESSAGE = 4_000_000;
  private static final int CLOSE_SECONDS = 2;

  interface Listener {
    void opened();

    void received(ServerMessage message);

    void closed(int code);

    /** The socket never opened, or what came through it made no sense. */
    void failed(ConnectionError error);
  }

  private final Listener listener;
  private final Executor gameThread;
  private final StringBuilder incoming = new StringBuilder();
  private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();

  /** The JDK takes one message at a time, so each waits for the one before. */
  private CompletableFuture<WebSocket> lastSend = socket;

  private boolean dropped;

  Connection(Listener listener, Executor gameThread) {
    this.listener = listener;
    this.gameThread = gameThread;
  }

  void send(ClientMessage message) {
    lastSend = lastSend.thenCompose(open -> open.sendText(Codec.write(message), true));
  }

  void drop() {
    dropped = true;
    var unused = socket.thenAccept(WebSocket::abort);
  }

  /** Gives what was sent a moment to get out, since the program is about to end. */
  void close() {
    lastSend
        .thenCompose(open -> open.sendClose(WebSocket.NORMAL_CLOSURE, ""))
        .orTimeout(CLOSE_SECONDS, TimeUnit.SECONDS)
        .handle((open, failure) -> dropped = true)
        .join();
  }

  void fail(ConnectionError error) {
    tell(() -> listener.failed(error));
  }

  @Override
  public void onOpen(WebSocket opened) {
    socket.complete(opened);
    tell(listener::opened);
    opened.request(1);
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    incoming.append(part);
    if (incoming.length() > LONGEST_MESSAGE) {
      fail(ConnectionError.UNREADABLE);
    } else {
      if (last) {
        deliver(incoming.toString());
        incoming.setLength(0);
      }
      from.request(1);
    }
    return CompletableFuture.completedFuture(from);
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    tell(() -> listener.closed(code));
    return CompletableFuture.completedFuture(from);
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    tell(() -> listener.closed(ABNORMAL_CLOSURE));
  }

  private void deliver(String text) {
    try {
      Codec.readServerMessage(text).ifPresent(message -> tell(() -> listener.received(message)));
    } catch (Refusal unreadable) {
      fail(ConnectionError.UNREADABLE);
    }
  }

  private void tell(Runnable event) {
    gameThread.execute(
        () -> {
          if (!dropped) {
            event.run();
          }
        });
  }
}
