package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a room remembers of its ended races: the latest ones, and everyone's wins. */
final class Scoreboard {
  private static final int RACES_LISTED = 20;

  private final Map<String, Integer> wins = new HashMap<>();
  private final List<RoomView.PastRace> races;

  /** All of the last race's racers, and the winners of the races before it. */
  private final List<RoomState.Appearance> appearances;

  private @Nullable RaceView last;
  private boolean matchOver;

  Scoreboard(RoomState state) {
    state.seats().forEach(seat -> wins.put(seat.id(), seat.wins()));
    races = new ArrayList<>(state.races());
    appearances = new ArrayList<>(state.appearances());
    last = state.lastRace();
    matchOver = state.matchOver();
  }

  List<RoomView.PastRace> races() {
    return List.copyOf(races);
  }

  List<RoomState.Appearance> appearances() {
    return List.copyOf(appearances);
  }

  int played() {
    return races.isEmpty() ? 0 : races.get(races.size() - 1).number();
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

  ServerMessage.Results add(RaceView ended, Map<String, String> people) {
    appearances.removeIf(this::isLoser);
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
      String dropped = races.remove(0).id();
      appearances.removeIf(appearance -> appearance.race().equals(dropped));
    }
    ended
        .players()
        .forEach(
            racer ->
                appearances.add(
                    new RoomState.Appearance(ended.id(), racer.id(), people.get(racer.id()))));
    last = ended;
    return new ServerMessage.Results(
        ended.id(),
        won ? best.id() : null,
        ended.players().stream().map(RacerForms::standing).toList(),
        ended.champion(),
        ended.interrupted());
  }

  void rename(Predicate<RoomState.Appearance> which, Name name) {
    for (RoomState.Appearance appearance : appearances.stream().filter(which).toList()) {
      if (!isLoser(appearance)) {
        races.replaceAll(
            race ->
                race.id().equals(appearance.race())
                    ? new RoomView.PastRace(
                        race.id(), race.number(), name, race.ghost(), race.timeMs())
                    : race);
      }
      if (last != null && last.id().equals(appearance.race())) {
        var racers =
            last.players().stream()
                .map(
                    racer ->
                        racer.id().equals(appearance.member())
                            ? RacerForms.named(racer, name)
                            : racer)
                .toList();
        last =
            new RaceView(
                last.id(),
                last.seed(),
                last.boards(),
                last.elapsedMs(),
                true,
                racers,
                last.champion(),
                last.interrupted());
      }
    }
  }

  /** Whether the member finished the last race. Steps of theirs that still arrive are no fault. */
  boolean hasFinished(String raceId, String memberId) {
    return last != null
        && last.id().equals(raceId)
        && last.players().stream()
            .anyMatch(racer -> racer.id().equals(memberId) && racer.place() != null);
  }

  /** Whether it is in the last race and did not win it. */
  private boolean isLoser(RoomState.Appearance appearance) {
    return last != null
        && last.id().equals(appearance.race())
        && !(last.players().get(0).id().equals(appearance.member())
            && last.players().get(0).place() != null);
  }
}
