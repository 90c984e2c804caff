package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ServerMessage;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The current connection. It pings to detect a dead link, and reconnects with backoff. */
final class ReconnectingSocket implements Connection.Listener {
  private static final long PING_AFTER_MS = 4_000;
  private static final long GIVE_UP_AFTER_MS = 12_000;
  private static final long FIRST_RETRY_MS = 250;
  private static final long SLOWEST_RETRY_MS = 4_000;
  private static final long NEVER = Long.MAX_VALUE;

  private final Connector connector;
  private final LongSupplier clockMs;
  private final Connection.Listener listener;

  private @Nullable Connection connection;
  private long retryMs = FIRST_RETRY_MS;
  private long connectAt = NEVER;
  private long pingAt = NEVER;
  private long giveUpAt = NEVER;

  ReconnectingSocket(Connector connector, LongSupplier clockMs, Connection.Listener listener) {
    this.connector = connector;
    this.clockMs = clockMs;
    this.listener = listener;
  }

  /** The server's password is needed only once: after that, its cookie is sent. */
  void connect(@Nullable String serverPassword) {
    disconnect();
    connection = connector.connect(serverPassword, this);
  }

  /** With jitter, so that a restarted server is not met by everyone at once. */
  void connectLater() {
    disconnect();
    connectAt = clockMs.getAsLong() + ThreadLocalRandom.current().nextLong(retryMs / 2, retryMs);
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }

  void disconnect() {
    if (connection != null) {
      connection.drop();
    }
    connection = null;
    connectAt = NEVER;
    pingAt = NEVER;
    giveUpAt = NEVER;
  }

  void close() {
    if (connection != null) {
      connection.close();
    }
  }

  void send(ClientMessage message) {
    if (connection != null) {
      connection.send(message);
    }
  }

  void tick() {
    long now = clockMs.getAsLong();
    if (now >= connectAt) {
      connect(null);
    } else if (now >= giveUpAt) {
      failed(ConnectionError.NO_ANSWER);
    } else if (now >= pingAt) {
      pingAt = NEVER;
      send(new ClientMessage.Ping(0));
    }
  }

  @Override
  public void opened() {
    heard();
    listener.opened();
  }

  @Override
  public void received(ServerMessage message) {
    heard();
    if (message instanceof ServerMessage.Welcome) {
      retryMs = FIRST_RETRY_MS;
    }
    listener.received(message);
  }

  @Override
  public void closed(int code) {
    disconnect();
    listener.closed(code);
  }

  @Override
  public void failed(ConnectionError error) {
    disconnect();
    listener.failed(error);
  }

  private void heard() {
    pingAt = clockMs.getAsLong() + PING_AFTER_MS;
    giveUpAt = clockMs.getAsLong() + GIVE_UP_AFTER_MS;
  }
}
