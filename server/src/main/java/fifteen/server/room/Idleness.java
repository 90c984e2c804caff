package fifteen.server.room;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How long a room has had no socket in it. The time runs on through a restart. */
final class Idleness {
  private static final Duration SHORT = Duration.ofMinutes(10);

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
        && now - since.time() >= (everJoined ? allowed : shortOf(allowed)).toMillis();
  }

  /** The time for a room that nobody will miss, such as one that nobody ever joined. */
  static Duration shortOf(Duration allowed) {
    return Collections.min(List.of(allowed, SHORT));
  }

  @Nullable Long sinceEpochMs() {
    return since == null ? null : since.epochMs();
  }

  boolean everJoined() {
    return everJoined;
  }
}
