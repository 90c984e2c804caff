package fifteen.server.terminal.online;

import java.net.http.HttpTimeoutException;
import java.net.http.WebSocketHandshakeException;
import java.nio.channels.UnresolvedAddressException;
import javax.net.ssl.SSLException;

/** Why a connection failed, in words for the player. */
record ConnectionError(String message) {
  static final ConnectionError NEEDS_PASSWORD =
      new ConnectionError("This server needs its password.");
  static final ConnectionError NO_ANSWER = new ConnectionError("The server does not answer.");
  static final ConnectionError UNREADABLE =
      new ConnectionError("The server sent a message that cannot be read.");

  static ConnectionError ofStatus(int status) {
    return switch (status) {
      case 401 -> NEEDS_PASSWORD;
      case 429 -> new ConnectionError("Too many tries from your address. Wait a minute.");
      case 301, 302, 307, 308 ->
          new ConnectionError(
              "The link leads elsewhere. Open it in a browser, and use where it ends up.");
      case 200, 404 -> new ConnectionError("There is no Fifteen Race server at that address.");
      case 405, 426 ->
          new ConnectionError(
              "A proxy in front of the server does not pass WebSocket upgrades on.");
      default -> new ConnectionError("The server answered with HTTP status " + status + ".");
    };
  }

  static ConnectionError of(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof WebSocketHandshakeException refusal) {
        return ofStatus(refusal.getResponse().statusCode());
      } else if (cause instanceof SSLException) {
        return new ConnectionError(
            "The server's certificate is not trusted, or it does not speak TLS.");
      } else if (cause instanceof UnresolvedAddressException) {
        return new ConnectionError("The server's name cannot be found.");
      } else if (cause instanceof HttpTimeoutException) {
        return NO_ANSWER;
      }
    }
    return new ConnectionError("The server cannot be reached.");
  }
}
