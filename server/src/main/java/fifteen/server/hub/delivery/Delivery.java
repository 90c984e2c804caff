package fifteen.server.hub.delivery;

import fifteen.protocol.message.CloseCode;
import fifteen.server.room.Group;
import fifteen.server.room.Link;
import java.util.ArrayList;
import java.util.List;

/** One thing to be done to every socket of a group. */
sealed interface Delivery {
  Group to();

  int bytes();

  void makeTo(Recipient recipient);

  record Send(Group to, Frames frames) implements Delivery {
    @Override
    public int bytes() {
      return frames.bytes().length;
    }

    @Override
    public void makeTo(Recipient recipient) {
      recipient.send(frames);
    }
  }

  record Close(Group to, CloseCode why) implements Delivery {
    @Override
    public int bytes() {
      return 0;
    }

    @Override
    public void makeTo(Recipient recipient) {
      recipient.close(why);
    }
  }

  default void make() {
    for (Link link : to().links()) {
      makeTo((Recipient) link);
    }
  }

  /** Neighbours for one group go in one write, since a write costs far more than its bytes. */
  static void makeAll(List<Delivery> deliveries) {
    int next = 0;
    while (next < deliveries.size()) {
      Delivery first = deliveries.get(next);
      var frames = new ArrayList<Frames>(1);
      while (next < deliveries.size()
          && deliveries.get(next) instanceof Send send
          && send.to.equals(first.to())) {
        frames.add(send.frames);
        next++;
      }
      (frames.size() > 1 ? new Send(first.to(), Frames.joined(frames)) : first).make();
      next += frames.isEmpty() ? 1 : 0;
    }
  }
}
