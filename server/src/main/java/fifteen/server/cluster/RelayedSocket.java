package fifteen.server.cluster;

import fifteen.server.hub.SocketListener;
import java.nio.ByteBuffer;

/**
 * The far end of a {@link Relay}. Java's socket answers pings itself, so the visitor's own control
 * frames arrive inside binary messages, and the relay's pongs are passed over.
 */
record RelayedSocket(SocketListener client) implements SocketListener {
  private static final byte BINARY = 0;
  private static final byte PING = 1;
  private static final byte PONG = 2;

  static ByteBuffer binary() {
    return ByteBuffer.wrap(new byte[] {BINARY});
  }

  static ByteBuffer ping() {
    return ByteBuffer.wrap(new byte[] {PING});
  }

  static ByteBuffer pong(ByteBuffer payload) {
    return ByteBuffer.allocate(1 + payload.remaining()).put(PONG).put(payload).flip();
  }

  @Override
  public void onText(String text) {
    client.onText(text);
  }

  @Override
  public void onBinary(ByteBuffer data) {
    switch (data.get()) {
      case PING -> client.onPing();
      case PONG -> client.onPong(data);
      default -> client.onBinary(data);
    }
  }

  @Override
  public void onPing() {}

  @Override
  public void onPong(ByteBuffer payload) {}

  @Override
  public void onClosed() {
    client.onClosed();
  }
}
