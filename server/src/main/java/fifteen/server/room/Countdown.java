package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Status;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The wait between {@code start} and {@code go}, in which the race is dealt. */
final class Countdown {
  final String raceId;

  /** Who was here at the start. One who drops before {@code go} is still dealt in. */
  private final Set<Member> starters;

  private final long endsAt;
  private @Nullable Lineup lineup;

  Countdown(String raceId, List<Member> starters, long endsAt) {
    this.raceId = raceId;
    this.starters = Set.copyOf(starters);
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
  List<Racer> racers(List<Member> members) {
    return members.stream()
        .filter(member -> member.isPlayer() && (member.isConnected() || starters.contains(member)))
        .map(this::racer)
        .toList();
  }

  private Racer racer(Member member) {
    var entry =
        new RoomState.Entry(member.id, member.name, Status.RACING, null, member.ghost != null);
    return new Racer(
        entry,
        lineup().course(),
        member.ghost != null ? member.ghost : lineup().scripts().get(member.id));
  }
}
