package fifteen.server.room;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a room remembers of its ended races: the latest ones, and how the match stands. */
final class Scorebook {
  private static final int RACES_LISTED = 20;

  private final Roster roster;
  private final Deque<RoomView.PastRace> races;
  private @Nullable RaceView last;
  private boolean matchOver;

  Scorebook(RoomState state, Roster roster) {
    this.roster = roster;
    this.races = new ArrayDeque<>(state.races());
    this.last = state.lastRace();
    this.matchOver = state.matchOver();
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

  boolean isMatchOver() {
    return matchOver;
  }

  void startMatch() {
    roster.clearWins();
    matchOver = false;
  }

  /** Credits the winner. Where one win is all that is needed there is no match, only a tally. */
  ServerMessage.Results enter(Race race, List<Racer> ranked, int winsNeeded, long now) {
    Racer winner = ranked.get(0).place == null ? null : ranked.get(0);
    Member credited = winner == null ? null : roster.find(winner.id).orElse(null);
    String champion = null;
    if (credited != null) {
      credited.wins++;
      matchOver = winsNeeded > 1 && credited.wins >= winsNeeded;
      champion = matchOver ? credited.id : null;
    }
    races.add(
        new RoomView.PastRace(
            race.id(),
            played() + 1,
            winner == null ? null : winner.name,
            winner != null && winner.ghost,
            winner == null ? null : winner.lastStepMs()));
    if (races.size() > RACES_LISTED) {
      races.removeFirst();
    }
    last = race.endedView(ranked, champion, now);
    return new ServerMessage.Results(
        race.id(),
        winner == null ? null : winner.id,
        ranked.stream().map(Racer::standing).toList(),
        champion);
  }

  /**
   * Whether this member finished the last race, so that steps of theirs still arriving are no
   * fault.
   */
  boolean finishedLast(String raceId, Member member) {
    return last != null
        && last.id().equals(raceId)
        && last.players().stream()
            .anyMatch(racer -> racer.id().equals(member.id) && racer.place() != null);
  }
}
