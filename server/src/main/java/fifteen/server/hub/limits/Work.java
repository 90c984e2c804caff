package fifteen.server.hub.limits;

import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;

/**
 * What things cost the threads that all rooms share, in about microseconds. The costs are worked
 * out rather than timed, so that a busy machine refuses nobody.
 */
public final class Work {
  public static final int FRAME = 20;
  public static final long LOOK_UP = 50_000;

  private Work() {}

  public static long reading(String text) {
    return FRAME + text.length() / 6L;
  }

  public static long sending(int bytes, int sockets) {
    return bytes / 100 + (long) sockets * (10 + bytes / 200);
  }

  public static long storing(RoomUpdate update) {
    RoomState state = update.state();
    return 100
        + (state == null
            ? 0
            : state.seats().stream().mapToLong(seat -> 1 + seat.name().text().length() / 16).sum());
  }
}
