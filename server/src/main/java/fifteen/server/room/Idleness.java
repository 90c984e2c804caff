package fifteen.server.room;

import java.time.Duration;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/** How long a room has had no socket in it. The time runs on through a restart. */
final class Idleness {
  /** A room that nobody ever joined costs its maker nothing, so it may not stay long. */
  private static final Duration NEVER_JOINED = Duration.ofMinutes(10);

  private final InstantSource calendar;
  private @Nullable Moment since;
  private boolean everJoined;

  Idleness(RoomState state, InstantSource calendar, long now) {
    this.calendar = calendar;
    since = Moment.restored(state.idleSince(), now, calendar);
    everJoined = state.everJoined();
  }

  void update(boolean deserted, long now) {
    if (!deserted) {
      since = null;
      everJoined = true;
    } else if (since == null) {
      since = Moment.of(now, calendar);
    }
  }

  boolean hasLasted(Duration allowed, long now) {
    return since != null
        && now - since.time()
            >= Math.min(allowed.toMillis(), everJoined ? Long.MAX_VALUE : NEVER_JOINED.toMillis());
  }

  @Nullable Long sinceEpochMs() {
    return since == null ? null : since.epochMs();
  }

  boolean everJoined() {
    return everJoined;
  }
}
