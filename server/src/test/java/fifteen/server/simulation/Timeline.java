package fifteen.server.simulation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** When races started and moves arrived, in true time, to hold announced times against. */
final class Timeline {
  private final Map<String, Long> starts = new HashMap<>();
  private final Set<String> arrivals = new HashSet<>();

  void started(String race, long at) {
    starts.putIfAbsent(race, at);
  }

  void moveArrived(String race, String player, long at) {
    arrivals.add(race + " " + player + " " + at);
  }

  boolean hasArrival(String race, String player, int msAfterStart) {
    return arrivals.contains(race + " " + player + " " + (starts.get(race) + msAfterStart));
  }
}
