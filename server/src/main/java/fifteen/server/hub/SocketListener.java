package fifteen.server.hub;

import java.nio.ByteBuffer;

/** The receiving end of a WebSocket. It is called on its room's event loop, and must not block. */
public interface SocketListener {
  void onText(String text);

  void onBinary(ByteBuffer data);

  void onPing();

  void onPong(ByteBuffer payload);

  /** Safe to call twice, and from any thread. */
  void onClosed();
}
