package fifteen.server.hub;

import fifteen.protocol.message.CloseCode;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.room.Group;
import fifteen.server.room.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Frames on their way to a group, or the closing of its sockets. */
final class Parcel {
  final Group to;
  final Frames frames;
  private final @Nullable CloseCode close;

  Parcel(Group to, Frames frames, @Nullable CloseCode close) {
    this.to = to;
    this.frames = frames;
    this.close = close;
  }

  /** Neighbours for one group go in one write, since the write costs far more than its bytes. */
  static void deliver(List<Parcel> parcels) {
    int from = 0;
    while (from < parcels.size()) {
      Parcel first = parcels.get(from);
      int to = from + 1;
      while (to < parcels.size() && first.goesWith(parcels.get(to))) {
        to++;
      }
      first.deliver(
          to == from + 1
              ? first.frames
              : Frames.joined(
                  parcels.subList(from, to).stream().map(parcel -> parcel.frames).toList()));
      from = to;
    }
  }

  private void deliver(Frames bytes) {
    for (Link link : to.links()) {
      if (close == null) {
        ((Client) link).send(bytes);
      } else {
        ((Client) link).close(close);
      }
    }
  }

  private boolean goesWith(Parcel next) {
    return close == null && next.close == null && to.equals(next.to);
  }
}
