package fifteen.server.room;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a room remembers of its ended races: the latest ones, and everyone's wins. */
final class Scoreboard {
  private static final int RACES_LISTED = 20;

  private final Map<String, Integer> wins = new HashMap<>();
  private final Deque<RoomView.PastRace> races;
  private @Nullable RaceView last;
  private boolean matchOver;

  Scoreboard(RoomState state) {
    state.seats().forEach(seat -> wins.put(seat.id(), seat.wins()));
    races = new ArrayDeque<>(state.races());
    last = state.lastRace();
    matchOver = state.matchOver();
  }

  List<RoomView.PastRace> races() {
    return List.copyOf(races);
  }

  int played() {
    return races.isEmpty() ? 0 : races.getLast().number();
  }

  @Nullable RaceView last() {
    return last;
  }

  int wins(String id) {
    return wins.getOrDefault(id, 0);
  }

  boolean isMatchOver() {
    return matchOver;
  }

  void startMatch() {
    wins.clear();
    matchOver = false;
  }

  void forget(String id) {
    wins.remove(id);
  }

  /** True if the win ends a match. Where one win is all that is needed, there is no match. */
  boolean addWin(String id, int winsNeeded) {
    matchOver = wins.merge(id, 1, Integer::sum) >= winsNeeded && winsNeeded > 1;
    return matchOver;
  }

  ServerMessage.Results add(RaceView ended) {
    RaceView.RacerView best = ended.players().get(0);
    boolean won = best.place() != null;
    races.add(
        new RoomView.PastRace(
            ended.id(),
            played() + 1,
            won ? best.name() : null,
            won && best.ghost(),
            best.timeMs()));
    if (races.size() > RACES_LISTED) {
      races.removeFirst();
    }
    last = ended;
    return new ServerMessage.Results(
        ended.id(),
        won ? best.id() : null,
        ended.players().stream().map(RacerForms::standing).toList(),
        ended.champion(),
        ended.interrupted());
  }

  /** Whether the member finished the last race. Steps of theirs that still arrive are no fault. */
  boolean hasFinished(String raceId, String memberId) {
    return last != null
        && last.id().equals(raceId)
        && last.players().stream()
            .anyMatch(racer -> racer.id().equals(memberId) && racer.place() != null);
  }
}
