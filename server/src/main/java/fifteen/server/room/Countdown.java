package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.record.Script;
import fifteen.server.race.Entrant;
import fifteen.server.race.Racer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The wait between {@code start} and {@code go}, in which the race is dealt. */
final class Countdown {
  private final String raceId;

  /** Who was here at the start. One who drops before {@code go} is still dealt in. */
  private final Set<String> starters;

  private final long endsAt;
  private @Nullable Lineup lineup;

  Countdown(String raceId, List<Member> starters, long endsAt) {
    this.raceId = raceId;
    this.starters = starters.stream().map(Member::id).collect(Collectors.toSet());
    this.endsAt = endsAt;
  }

  void accept(Lineup dealt) {
    if (dealt.raceId().equals(raceId)) {
      lineup = dealt;
    }
  }

  ServerMessage message(long now) {
    return new ServerMessage.Countdown((int) Math.max(0, endsAt - now));
  }

  long nextTick() {
    return lineup == null ? Long.MAX_VALUE : endsAt;
  }

  Lineup lineup() {
    return requireNonNull(lineup);
  }

  /** The starters who are still members, and players who have connected since. */
  List<Racer> racers(Roster roster) {
    return roster
        .players()
        .filter(member -> roster.isConnected(member) || starters.contains(member.id()))
        .map(member -> new Racer(entrant(member), lineup().course()))
        .toList();
  }

  private Entrant entrant(Member member) {
    if (member instanceof Member.Ghost ghost) {
      return new Entrant.Ghost(ghost.id(), ghost.name(), ghost.script(), ghost.forfeits());
    }
    Script planned = lineup().scripts().get(member.id());
    return planned == null
        ? new Entrant.Person(member.id(), member.name(), ((Member.Person) member).person())
        : new Entrant.Bot(member.id(), member.name(), planned);
  }
}
