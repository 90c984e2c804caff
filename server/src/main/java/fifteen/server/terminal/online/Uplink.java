package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ServerMessage;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The current connection: notices when it has died in silence, and paces the tries for the next.
 */
final class Uplink implements Connection.Listener {
  private static final long PING_AFTER_MS = 4_000;
  private static final long GIVE_UP_AFTER_MS = 12_000;
  private static final long FIRST_RETRY_MS = 250;
  private static final long SLOWEST_RETRY_MS = 4_000;
  private static final long NEVER = Long.MAX_VALUE;

  private final Dialer dialer;
  private final LongSupplier clockMs;
  private final Connection.Listener listener;

  private @Nullable Connection connection;
  private long retryMs = FIRST_RETRY_MS;
  private long dialAt = NEVER;
  private long pingAt = NEVER;
  private long giveUpAt = NEVER;

  Uplink(Dialer dialer, LongSupplier clockMs, Connection.Listener listener) {
    this.dialer = dialer;
    this.clockMs = clockMs;
    this.listener = listener;
  }

  /** The server's password is needed only once: its cookie serves from then on. */
  void dial(@Nullable String serverPassword) {
    hangUp();
    connection = dialer.dial(serverPassword, this);
  }

  /** With jitter, so that a restarted server is not met by everyone at once. */
  void dialLater() {
    hangUp();
    dialAt = clockMs.getAsLong() + ThreadLocalRandom.current().nextLong(retryMs / 2, retryMs);
    retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS);
  }

  void hangUp() {
    if (connection != null) {
      connection.drop();
    }
    connection = null;
    dialAt = NEVER;
    pingAt = NEVER;
    giveUpAt = NEVER;
  }

  void part() {
    if (connection != null) {
      connection.part();
    }
  }

  void send(ClientMessage message) {
    if (connection != null) {
      connection.send(message);
    }
  }

  void tick() {
    long now = clockMs.getAsLong();
    if (now >= dialAt) {
      dial(null);
    } else if (now >= giveUpAt) {
      failed(Obstacle.SILENCE);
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
    hangUp();
    listener.closed(code);
  }

  @Override
  public void failed(Obstacle obstacle) {
    hangUp();
    listener.failed(obstacle);
  }

  private void heard() {
    pingAt = clockMs.getAsLong() + PING_AFTER_MS;
    giveUpAt = clockMs.getAsLong() + GIVE_UP_AFTER_MS;
  }
}
