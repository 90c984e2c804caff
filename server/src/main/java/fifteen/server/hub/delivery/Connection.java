package fifteen.server.hub.delivery;

import fifteen.protocol.message.CloseCode;

/** The sending end of a WebSocket. No method blocks, and all are safe from any thread. */
public interface Connection {
  /** Sends the frames in order, or cuts the connection if its reader is too far behind. */
  void send(Frames frames);

  /** Sends a ping frame. The peer's pong repeats {@code payload}. */
  void ping(long payload);

  /** Sends a close frame, and nothing after it. */
  void close(CloseCode why);

  /** Ends the connection with no close frame. */
  void cut();
}
