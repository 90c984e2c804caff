package fifteen.server.terminal.online;

import java.net.http.HttpTimeoutException;
import java.net.http.WebSocketHandshakeException;
import java.nio.channels.UnresolvedAddressException;
import javax.net.ssl.SSLException;

/** Why a socket could not be had, in words for the player. */
record Obstacle(String words) {
  static final Obstacle NEEDS_PASSWORD = new Obstacle("This server needs its password.");
  static final Obstacle SILENCE = new Obstacle("The server does not answer.");
  static final Obstacle UNREADABLE = new Obstacle("The server sent a message that cannot be read.");

  static Obstacle ofStatus(int status) {
    return switch (status) {
      case 401 -> NEEDS_PASSWORD;
      case 429 -> new Obstacle("Too many tries from your address. Wait a minute.");
      case 301, 302, 307, 308 ->
          new Obstacle("The link leads elsewhere. Open it in a browser, and use where it ends up.");
      case 200, 404 -> new Obstacle("There is no Fifteen Race server at that address.");
      case 405, 426 ->
          new Obstacle("A proxy in front of the server does not pass WebSocket upgrades on.");
      default -> new Obstacle("The server answered with HTTP status " + status + ".");
    };
  }

  static Obstacle of(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof WebSocketHandshakeException refusal) {
        return ofStatus(refusal.getResponse().statusCode());
      } else if (cause instanceof SSLException) {
        return new Obstacle("The server's certificate is not trusted, or it does not speak TLS.");
      } else if (cause instanceof UnresolvedAddressException) {
        return new Obstacle("The server's name cannot be found.");
      } else if (cause instanceof HttpTimeoutException) {
        return SILENCE;
      }
    }
    return new Obstacle("The server cannot be reached.");
  }
}
