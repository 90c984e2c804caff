package fifteen.server;

import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Steps;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A real WebSocket client that keeps what it receives. */
public final class TestSocket implements WebSocket.Listener {
  private final List<ServerMessage> received = Collections.synchronizedList(new ArrayList<>());
  private final Set<Integer> taken = new HashSet<>();
  private final StringBuilder partial = new StringBuilder();
  private final CompletableFuture<Integer> closed = new CompletableFuture<>();
  private WebSocket socket;
  private ServerMessage.Welcome welcome;

  private TestSocket() {}

  static TestSocket open(HttpClient http, URI url, String... headers) {
    WebSocket.Builder builder = http.newWebSocketBuilder();
    for (int i = 0; i < headers.length; i += 2) {
      builder.header(headers[i], headers[i + 1]);
    }
    var test = new TestSocket();
    test.socket = builder.buildAsync(url, test).join();
    return test;
  }

  /** Sends a join with these fields, and waits for the welcome. */
  public TestSocket join(String fields) {
    send("{'type':'join'," + fields + "}");
    welcome = next(ServerMessage.Welcome.class);
    return this;
  }

  public ServerMessage.Welcome welcome() {
    return welcome;
  }

  /** Single quotes in {@code json} stand for double ones. */
  public void send(String json) {
    socket.sendText(json.replace('\'', '"'), true).join();
  }

  public void move(String race, int seq, String steps) {
    send(Codec.write(new ClientMessage.Move(race, seq, new Steps(steps))));
  }

  public WebSocket raw() {
    return socket;
  }

  public <T extends ServerMessage> T next(Class<T> type) {
    return next(type, message -> true);
  }

  /** The oldest message of this type that matches and has not been returned before. */
  public <T extends ServerMessage> T next(Class<T> type, Predicate<T> matches) {
    return await("a " + type.getSimpleName())
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(5))
        .atMost(Duration.ofSeconds(30))
        .until(() -> take(type, matches), Optional::isPresent)
        .orElseThrow();
  }

  public <T extends ServerMessage> List<T> all(Class<T> type) {
    return List.copyOf(received).stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Waits for the close, and gives its code: 1006 where the connection simply ended. */
  public int closeCode() {
    return closed.orTimeout(30, TimeUnit.SECONDS).join();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      received.add(Codec.readServerMessage(partial.toString()).orElseThrow());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    closed.complete(code);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    closed.complete(1006);
  }

  private <T extends ServerMessage> Optional<T> take(Class<T> type, Predicate<T> matches) {
    for (int i = 0; i < received.size(); i++) {
      if (type.isInstance(received.get(i))
          && matches.test(type.cast(received.get(i)))
          && taken.add(i)) {
        return Optional.of(type.cast(received.get(i)));
      }
    }
    return Optional.empty();
  }
}
