package fifteen.server.room;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Members' round trips: the latest figure for their credit, and a steadier one to show. */
final class Pings {
  private static final int NOTICEABLE_MS = 10;

  private record Ping(int latestMs, int shownMs) {}

  private final Map<String, Ping> pings = new HashMap<>();

  /** True if the figure shown has changed. Small changes would only make the lobby flicker. */
  boolean measured(String id, int ms) {
    Ping was = pings.get(id);
    boolean changed = was == null || Math.abs(ms - was.shownMs) >= Math.max(NOTICEABLE_MS, ms / 10);
    pings.put(id, new Ping(ms, was == null || changed ? ms : was.shownMs));
    return changed;
  }

  int latestMs(String id) {
    Ping ping = pings.get(id);
    return ping == null ? 0 : ping.latestMs;
  }

  @Nullable Integer shownMs(String id) {
    Ping ping = pings.get(id);
    return ping == null ? null : ping.shownMs;
  }

  void forget(String id) {
    pings.remove(id);
  }
}
