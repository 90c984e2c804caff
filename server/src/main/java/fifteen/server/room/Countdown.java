package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.record.Script;
import fifteen.server.race.Entrant;
import fifteen.server.race.Racer;
import java.util.List;
import java.util.Map;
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
  List<Racer> racers(Roster roster, Lobby lobby) {
    List<Member> members =
        lobby
            .series()
            .entrants()
            .filter(member -> roster.isConnected(member) || starters.contains(member.id()))
            .filter(member -> !(member instanceof Member.Bot) || starters.contains(member.id()))
            .toList();
    Map<String, Handicap> given = lobby.handicaps().all();
    boolean handicapped = members.stream().anyMatch(member -> given.containsKey(member.id()));
    // Those with more boards may all have left since the deal.
    Course course =
        handicapped || lobby.settings().format() != Format.SINGLE
            ? lineup().course()
            : Handicap.courseOf(Handicap.NONE, lineup().course());
    return members.stream()
        .map(
            member ->
                new Racer(
                    entrant(member),
                    course,
                    handicapped ? given.getOrDefault(member.id(), Handicap.NONE) : null))
        .toList();
  }

  private Entrant entrant(Member member) {
    if (member instanceof Member.Ghost ghost) {
      return new Entrant.Ghost(ghost.id(), ghost.name(), ghost.script(), ghost.forfeits());
    }
    Script planned = lineup().scripts().get(member.id());
    return planned == null
        ? new Entrant.Human(member.id(), member.name(), ((Member.Human) member).person())
        : new Entrant.Bot(member.id(), member.name(), planned);
  }
}
