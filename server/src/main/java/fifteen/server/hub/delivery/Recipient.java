package fifteen.server.hub.delivery;

import fifteen.protocol.message.CloseCode;
import fifteen.server.room.Link;

/** A room's link, as the hub knows it: something that frames can be sent to. */
public interface Recipient extends Link {
  void send(Frames frames);

  void measureRoundTrip();

  void close(CloseCode why);
}
