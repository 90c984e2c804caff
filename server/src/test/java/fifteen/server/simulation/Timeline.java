package fifteen.server.simulation;

import fifteen.protocol.message.ServerMessage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What happened in true time, and what was announced, whatever became of the server and its disk.
 */
final class Timeline {
  private final Map<String, Set<Long>> starts = new HashMap<>();
  private final Set<String> arrivals = new HashSet<>();
  private final Set<String> announced = new HashSet<>();
  private long wokeAt;

  /** A race's clock starts when its {@code go} is sent, or where a bot did not wait, stored. */
  void mayHaveStarted(String race, long at) {
    starts.computeIfAbsent(race, unused -> new HashSet<>()).add(at);
  }

  void moveArrived(String race, String player, long at) {
    arrivals.add(race + " " + player + " " + at);
  }

  void machineWoke(long at) {
    wokeAt = at;
  }

  /** The room decided on this finish at {@code sentAt} or later. */
  void mustBeTimely(ServerMessage.Finished finished, int creditMs, long sentAt) {
    Check.that(finished.lagMs() <= creditMs, "no credit is above the setting", finished);
    long arrival =
        starts.get(finished.race()).stream()
            .map(start -> start + finished.timeMs() + finished.lagMs())
            .filter(at -> arrivals.contains(finished.race() + " " + finished.player() + " " + at))
            .max(Long::compare)
            .orElse(-1L);
    Check.that(
        arrival >= 0, "a time is an arrival by the monotonic clock, less the credit", finished);
    Check.that(
        sentAt <= Math.max(wokeAt, arrival + creditMs),
        "a finish is held no longer than the credit",
        finished);
  }

  void announceOnce(String race, String result) {
    Check.that(announced.add(race + " " + result), "no result is announced twice", race, result);
  }
}
