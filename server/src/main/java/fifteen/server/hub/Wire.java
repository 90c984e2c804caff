package fifteen.server.hub;

/** The sending end of a WebSocket. No method blocks, and all are safe from any thread. */
public interface Wire {
  /** Sends whole frames, or cuts the connection if its reader is too far behind. */
  void send(byte[] frames);

  /** Sends a close frame, and nothing after it. */
  void sendLast(byte[] frame);

  /** Ends the connection with no goodbye. */
  void cut();
}
