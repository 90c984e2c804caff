package fifteen.server.terminal.online;

import static java.util.stream.Collectors.joining;

import fifteen.protocol.message.Codec;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Opens connections to one room, logging in first where the server has a password. */
final class Connector {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final RoomLink link;
  private final Executor gameThread;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT).build();

  /** Kept over reconnections, since it still works while an address is barred from guessing. */
  private volatile String cookie = "";

  Connector(RoomLink link, Executor gameThread) {
    this.link = link;
    this.gameThread = gameThread;
  }

  /** Returns at once. The listener hears how it went. */
  Connection connect(@Nullable String password, Connection.Listener listener) {
    var connection = new Connection(listener, gameThread);
    var connecting = new Thread(() -> open(connection, password), "connect");
    connecting.setDaemon(true);
    connecting.start();
    return connection;
  }

  private void open(Connection connection, @Nullable String password) {
    try {
      if (password != null) {
        HttpResponse<Void> login = logIn(password);
        if (login.statusCode() != 204) {
          connection.fail(ConnectionError.ofStatus(login.statusCode()));
          return;
        }
        cookie =
            login.headers().allValues("Set-Cookie").stream()
                .map(header -> header.replaceFirst(";.*", ""))
                .collect(joining("; "));
      }
      WebSocket.Builder socket = http.newWebSocketBuilder().connectTimeout(TIMEOUT);
      if (!cookie.isEmpty()) {
        socket.header("Cookie", cookie);
      }
      socket.buildAsync(link.socket(), connection).get();
    } catch (IOException | ExecutionException | InterruptedException e) {
      connection.fail(ConnectionError.of(e));
    }
  }

  /** A body carries a password in any script, which an Authorization header cannot. */
  private HttpResponse<Void> logIn(String password) throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(link.login())
            .timeout(TIMEOUT)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Codec.write(Map.of("password", password))))
            .build();
    return http.send(request, HttpResponse.BodyHandlers.discarding());
  }
}
