package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Settings;
import fifteen.protocol.record.Script;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's members, longest present first; which of them are away, and which is the host. */
final class Roster {
  private static final long BRIEF_ABSENCE_MS = Duration.ofSeconds(30).toMillis();
  private static final long SEAT_KEPT_MS = Duration.ofMinutes(10).toMillis();

  /** Each is listed in every {@code room} message. Any number more may watch without a name. */
  private static final int MAX_NAMED_SPECTATORS = 200;

  private static final int LONG_NAME_UNITS = 48;

  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Map<String, Moment> awaySince = new HashMap<>();
  private final Set<String> takenNames = new HashSet<>();
  private final Pings pings = new Pings();
  private final InstantSource calendar;
  private @Nullable String host;
  private int everSeated;
  private long nextTick;

  /** The people of a stored room are away until they resume. */
  Roster(RoomState state, Map<String, Script> scripts, InstantSource calendar, long now) {
    this.calendar = calendar;
    for (RoomState.Seat seat : state.seats()) {
      if (seat.tokenDigest() != null) {
        add(new Member.Person(seat.id(), seat.name(), seat.role(), seat.tokenDigest()));
        awaySince.put(seat.id(), Moment.restored(seat.awaySince(), now, calendar));
      } else if (seat.level() != null) {
        add(new Member.Bot(seat.id(), seat.name(), seat.level()));
      } else {
        add(new Member.Ghost(seat.id(), seat.name(), requireNonNull(scripts.get(seat.id()))));
      }
    }
    host = state.host();
    everSeated = state.everSeated();
    nextTick = now;
  }

  Stream<Member> members() {
    return members.values().stream();
  }

  <M extends Member> Stream<M> all(Class<M> kind) {
    return members().filter(kind::isInstance).map(kind::cast);
  }

  Stream<Member> players() {
    return members().filter(member -> member.role() == Role.PLAYER);
  }

  List<Member> connectedPlayers() {
    return players().filter(this::isConnected).toList();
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

  /** Whether they dropped so lately that they may just be reloading. */
  boolean hasJustDropped(Member member, long now) {
    return !isConnected(member) && !isAwayFor(member.id(), BRIEF_ABSENCE_MS, now);
  }

  @Nullable Long awaySinceEpochMs(Member member) {
    Moment since = awaySince.get(member.id());
    return since == null ? null : since.epochMs();
  }

  @Nullable String host() {
    return host;
  }

  Pings pings() {
    return pings;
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
    Member member = members.remove(id);
    if (member != null && !(member instanceof Member.Ghost)) {
      takenNames.remove(member.name().key());
    }
    awaySince.remove(id);
    pings.forget(id);
    if (id.equals(host)) {
      host = null;
    }
  }

  void connected(String id) {
    awaySince.remove(id);
  }

  void disconnected(String id, long now) {
    awaySince.put(id, Moment.of(now, calendar));
  }

  /** Those who have been away too long to keep their seats. */
  List<Member> lapsed(long now) {
    return members().filter(member -> isAwayFor(member.id(), SEAT_KEPT_MS, now)).toList();
  }

  /** After any change: passes the host's role on if it is time, and sets the next time to look. */
  void review(long now) {
    if (host == null || isAwayFor(host, BRIEF_ABSENCE_MS, now)) {
      all(Member.Person.class)
          .filter(this::isConnected)
          .findFirst()
          .ifPresent(next -> host = next.id());
    }
    nextTick = Long.MAX_VALUE;
    for (Moment away : awaySince.values()) {
      long since = away.time();
      nextTick =
          Math.min(
              nextTick, since + (now < since + BRIEF_ABSENCE_MS ? BRIEF_ABSENCE_MS : SEAT_KEPT_MS));
    }
  }

  long nextTick() {
    return nextTick;
  }

  private boolean isAwayFor(String id, long ms, long now) {
    Moment since = awaySince.get(id);
    return since != null && now - since.time() >= ms;
  }

  private Member add(Member member) {
    if (members.put(member.id(), member) == null && !(member instanceof Member.Ghost)) {
      takenNames.add(member.name().key());
    }
    return member;
  }

  private String nextId() {
    everSeated++;
    return "m" + everSeated;
  }

  /** A ghost's name is not counted as taken, so you can race yourself under your own. */
  private Name unused(Name wanted) {
    Name name = wanted;
    // A long name is slow to number, so it starts at a number that is almost surely free.
    int first = wanted.text().length() > LONG_NAME_UNITS ? Math.max(2, everSeated) : 2;
    for (int number = first; takenNames.contains(name.key()); number++) {
      name = wanted.numbered(number);
    }
    return name;
  }
}
