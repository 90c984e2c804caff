package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Settings;
import fifteen.protocol.record.Script;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's members, longest present first, and which of them is the host. */
final class Roster {
  private static final long HOST_AWAY_MS = Duration.ofSeconds(30).toMillis();
  private static final long SEAT_KEPT_MS = Duration.ofMinutes(10).toMillis();

  /** Each is listed in every {@code room} message. Any number more may watch without a name. */
  private static final int MAX_NAMED_SPECTATORS = 200;

  private final List<Member> members = new ArrayList<>();
  private @Nullable Member host;
  private int everSeated;
  private long nextTick = Long.MAX_VALUE;

  Roster(RoomState state, Map<String, Script> scripts, long now) {
    for (RoomState.Seat seat : state.seats()) {
      boolean ghost = seat.tokenDigest() == null && seat.level() == null;
      members.add(new Member(seat, ghost ? scripts.get(seat.id()) : null, now));
    }
    host = state.host() == null ? null : find(state.host()).orElse(null);
    everSeated = state.everSeated();
  }

  List<Member> members() {
    return Collections.unmodifiableList(members);
  }

  Stream<Member> connectedPlayers() {
    return members.stream().filter(member -> member.isPlayer() && member.isConnected());
  }

  List<Member> ghosts() {
    return members.stream().filter(member -> member.ghost != null).toList();
  }

  long botCount() {
    return members.stream().filter(member -> member.level != null).count();
  }

  Optional<Member> find(String id) {
    return members.stream().filter(member -> member.id.equals(id)).findFirst();
  }

  Optional<Member> holderOf(String tokenDigest) {
    return members.stream()
        .filter(
            member -> member.tokenDigest != null && Secrets.same(tokenDigest, member.tokenDigest))
        .findFirst();
  }

  @Nullable String hostId() {
    return host == null ? null : host.id;
  }

  int everSeated() {
    return everSeated;
  }

  void requireSeatFor(Role role, Settings settings) {
    long seated = members.stream().filter(member -> member.role == role).count();
    if (role == Role.PLAYER && seated >= settings.maxPlayers()) {
      throw new Refusal(ErrorCode.ROOM_FULL, "Every player's seat is taken. You can still watch.");
    }
    if (role == Role.SPECTATOR && seated >= MAX_NAMED_SPECTATORS) {
      throw new Refusal(
          ErrorCode.ROOM_FULL, "This room is full. You can still watch without a name.");
    }
  }

  Member addPerson(Name name, Role role, String tokenDigest, long now) {
    return add(
        new Member(
            new RoomState.Seat(nextId(), unused(name), role, 0, tokenDigest, null), null, now));
  }

  void addBot(Name name, int level) {
    add(
        new Member(
            new RoomState.Seat(nextId(), unused(name), Role.PLAYER, 0, null, level), null, 0));
  }

  void addGhost(Name name, Script script) {
    add(new Member(new RoomState.Seat(nextId(), name, Role.PLAYER, 0, null, null), script, 0));
  }

  void remove(Member member) {
    members.remove(member);
    if (member.equals(host)) {
      host = null;
    }
  }

  /** Two or more are here and ready, and not all of them are bots. */
  boolean isEveryoneReady() {
    List<Member> players = connectedPlayers().toList();
    return players.size() >= 2
        && players.stream().allMatch(Member::isReady)
        && !players.stream().allMatch(Member::isBot);
  }

  void clearReady() {
    members.forEach(member -> member.ready = false);
  }

  void clearWins() {
    members.forEach(member -> member.wins = 0);
  }

  /** Those who have been away too long to keep their seats. */
  List<Member> lapsed(long now) {
    return members.stream()
        .filter(member -> !member.isConnected() && now >= member.awaySince + SEAT_KEPT_MS)
        .toList();
  }

  /**
   * After any change: passes the host's role on if it is time, and works out when to look again.
   */
  void review(long now) {
    if (host == null || (!host.isConnected() && now >= host.awaySince + HOST_AWAY_MS)) {
      members.stream()
          .filter(member -> member.link != null)
          .findFirst()
          .ifPresent(heir -> host = heir);
    }
    nextTick = Long.MAX_VALUE;
    for (Member member : members) {
      if (!member.isConnected()) {
        boolean handoverAhead = member.equals(host) && now < member.awaySince + HOST_AWAY_MS;
        nextTick =
            Math.min(nextTick, member.awaySince + (handoverAhead ? HOST_AWAY_MS : SEAT_KEPT_MS));
      }
    }
  }

  long nextTick() {
    return nextTick;
  }

  private Member add(Member member) {
    members.add(member);
    return member;
  }

  private String nextId() {
    everSeated++;
    return "m" + everSeated;
  }

  /** A ghost takes no name from the living, so you can race yourself under your own. */
  private Name unused(Name wanted) {
    Name name = wanted;
    for (int number = 2; isTaken(name); number++) {
      name = wanted.numbered(number);
    }
    return name;
  }

  private boolean isTaken(Name name) {
    return members.stream().anyMatch(member -> member.ghost == null && member.name.looksLike(name));
  }
}
