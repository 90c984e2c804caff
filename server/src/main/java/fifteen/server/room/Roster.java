package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Settings;
import fifteen.protocol.record.Script;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's members, longest present first; which of them are away, and which is the host. */
final class Roster {
  private static final long HOST_AWAY_MS = Duration.ofSeconds(30).toMillis();
  private static final long SEAT_KEPT_MS = Duration.ofMinutes(10).toMillis();

  /** Each is listed in every {@code room} message. Any number more may watch without a name. */
  private static final int MAX_NAMED_SPECTATORS = 200;

  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Map<String, Long> awaySince = new HashMap<>();
  private @Nullable String host;
  private int everSeated;
  private long nextTick = Long.MAX_VALUE;

  /** The people of a stored room are away until they resume. */
  Roster(RoomState state, Map<String, Script> scripts, long now) {
    for (RoomState.Seat seat : state.seats()) {
      if (seat.tokenDigest() != null) {
        add(new Member.Person(seat.id(), seat.name(), seat.role(), seat.tokenDigest()));
        awaySince.put(seat.id(), now);
      } else if (seat.level() != null) {
        add(new Member.Bot(seat.id(), seat.name(), seat.level()));
      } else {
        add(new Member.Ghost(seat.id(), seat.name(), requireNonNull(scripts.get(seat.id()))));
      }
    }
    host = state.host();
    everSeated = state.everSeated();
  }

  Stream<Member> members() {
    return members.values().stream();
  }

  <M extends Member> Stream<M> all(Class<M> kind) {
    return members().filter(kind::isInstance).map(kind::cast);
  }

  List<Member> connectedPlayers() {
    return members().filter(member -> member.role() == Role.PLAYER && isConnected(member)).toList();
  }

  @Nullable Member find(String id) {
    return members.get(id);
  }

  Optional<Member.Person> holderOf(String tokenDigest) {
    return all(Member.Person.class)
        .filter(person -> Secrets.same(tokenDigest, person.tokenDigest()))
        .findFirst();
  }

  /** Bots and ghosts always are. */
  boolean isConnected(Member member) {
    return !awaySince.containsKey(member.id());
  }

  @Nullable String host() {
    return host;
  }

  int everSeated() {
    return everSeated;
  }

  void requireSeatFor(Role role, Settings settings) {
    long seated = members().filter(member -> member.role() == role).count();
    if (role == Role.PLAYER && seated >= settings.maxPlayers()) {
      throw new Refusal(ErrorCode.ROOM_FULL, "Every player's seat is taken. You can still watch.");
    }
    if (role == Role.SPECTATOR && seated >= MAX_NAMED_SPECTATORS) {
      throw new Refusal(
          ErrorCode.ROOM_FULL, "This room is full. You can still watch without a name.");
    }
  }

  Member addPerson(Name name, Role role, String tokenDigest) {
    return add(new Member.Person(nextId(), unused(name), role, tokenDigest));
  }

  void addBot(Name name, int level) {
    add(new Member.Bot(nextId(), unused(name), level));
  }

  void addGhost(Name name, Script script) {
    add(new Member.Ghost(nextId(), name, script));
  }

  void changeRole(Member.Person person, Role role) {
    add(new Member.Person(person.id(), person.name(), role, person.tokenDigest()));
  }

  void remove(String id) {
    members.remove(id);
    awaySince.remove(id);
    if (id.equals(host)) {
      host = null;
    }
  }

  void connected(String id) {
    awaySince.remove(id);
  }

  void disconnected(String id, long now) {
    awaySince.put(id, now);
  }

  /** Those who have been away too long to keep their seats. */
  List<Member> lapsed(long now) {
    return members().filter(member -> isAwayFor(member.id(), SEAT_KEPT_MS, now)).toList();
  }

  /** After any change: passes the host's role on if it is time, and sets the next time to look. */
  void review(long now) {
    if (host == null || isAwayFor(host, HOST_AWAY_MS, now)) {
      all(Member.Person.class)
          .filter(this::isConnected)
          .findFirst()
          .ifPresent(next -> host = next.id());
    }
    nextTick = Long.MAX_VALUE;
    for (long since : awaySince.values()) {
      nextTick =
          Math.min(nextTick, since + (now < since + HOST_AWAY_MS ? HOST_AWAY_MS : SEAT_KEPT_MS));
    }
  }

  long nextTick() {
    return nextTick;
  }

  private boolean isAwayFor(String id, long ms, long now) {
    return now - awaySince.getOrDefault(id, now) >= ms;
  }

  private Member add(Member member) {
    members.put(member.id(), member);
    return member;
  }

  private String nextId() {
    everSeated++;
    return "m" + everSeated;
  }

  /** A ghost's name is not counted as taken, so you can race yourself under your own. */
  private Name unused(Name wanted) {
    Name name = wanted;
    for (int number = 2; isTaken(name); number++) {
      name = wanted.numbered(number);
    }
    return name;
  }

  private boolean isTaken(Name name) {
    return members()
        .anyMatch(member -> !(member instanceof Member.Ghost) && member.name().looksLike(name));
  }
}
