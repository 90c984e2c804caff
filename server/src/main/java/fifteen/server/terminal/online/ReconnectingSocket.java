package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ServerMessage;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The current connection. It pings to detect a dead link, and reconnects with backoff. */
final class ReconnectingSocket implements Connection.Listener {
  private record Heartbeat(long pingEveryMs, long giveUpAfterMs) {}

  private static final Heartbeat USUAL = new Heartbeat(4_000, 12_000);
  private static final Heartbeat IN_RACE = new Heartbeat(1_000, 4_500);
  private static final long FIRST_RETRY_MS = 250;
  private static final long SLOWEST_RETRY_MS = 4_000;
  private static final long NEVER = Long.MAX_VALUE;

  private final Connector connector;
  private final LongSupplier clockMs;
  private final Connection.Listener listener;

  private @Nullable Connection connection;
  private long retryMs = FIRST_RETRY_MS;
  private long connectAt = NEVER;
  private boolean open;
  private long pingedAt;
  private long heardAt;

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
    open = false;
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

  void tick(boolean racing) {
    long now = clockMs.getAsLong();
    Heartbeat heartbeat = racing ? IN_RACE : USUAL;
    if (now >= connectAt) {
      connect(null);
    } else if (open && now - heardAt >= heartbeat.giveUpAfterMs()) {
      failed(ConnectionError.NO_ANSWER);
    } else if (open && now - pingedAt >= heartbeat.pingEveryMs()) {
      pingedAt = now;
      send(new ClientMessage.Ping(0));
    }
  }

  @Override
  public void opened() {
    open = true;
    heardAt = clockMs.getAsLong();
    pingedAt = heardAt;
    listener.opened();
  }

  @Override
  public void received(ServerMessage message) {
    heardAt = clockMs.getAsLong();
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
}
