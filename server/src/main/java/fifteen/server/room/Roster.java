package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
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
import java.util.function.Supplier;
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
  private final Supplier<Ownership> ownership;
  private @Nullable String host;
  private boolean handedOver;
  private int everSeated;
  private long nextTick;

  /** The people of a stored room are away until they resume. */
  Roster(
      RoomState state,
      Map<String, Script> scripts,
      Supplier<Ownership> ownership,
      InstantSource calendar,
      long now) {
    this.ownership = ownership;
    this.calendar = calendar;
    for (RoomState.Seat seat : state.seats()) {
      if (seat.tokenDigest() != null) {
        add(
            new Member.Human(
                seat.id(), seat.name(), seat.role(), seat.tokenDigest(), seat.person()));
        awaySince.put(seat.id(), Moment.restored(seat.awaySince(), now, calendar));
      } else if (seat.level() != null) {
        add(new Member.Bot(seat.id(), seat.name(), seat.level()));
      } else {
        add(
            new Member.Ghost(
                seat.id(), seat.name(), requireNonNull(scripts.get(seat.id())), seat.forfeits()));
      }
    }
    host = state.host();
    handedOver = state.handedOver();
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

  @Nullable Member find(String id) {
    return members.get(id);
  }

  Optional<Member.Human> holderOf(String tokenDigest) {
    return all(Member.Human.class)
        .filter(person -> Secrets.same(tokenDigest, person.tokenDigest()))
        .findFirst();
  }

  Optional<Member.Human> seatOf(String person) {
    return all(Member.Human.class).filter(member -> person.equals(member.person())).findFirst();
  }

  /** See {@link Ownership#rankOf}. */
  int rankOf(Member member) {
    return member instanceof Member.Human seated ? ownership.get().rankOf(seated.person()) : 0;
  }

  /** The host may, and so may those whose room it is, unless they have handed it over. */
  boolean mayHost(Member member) {
    return member.id().equals(host) || (!handedOver && rankOf(member) > 0);
  }

  boolean isHandedOver() {
    return handedOver;
  }

  /** A stand-in's choice lasts only until someone whose room it is comes back. */
  void handOver(Member from, Member to) {
    handedOver = (handedOver || rankOf(from) > 0) && !from.equals(to);
    host = to.id();
  }

  boolean isTaken(Name name) {
    return takenNames.contains(name.key());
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
      throw new Refusal(ErrorCode.ROOM_FULL, Reason.SEATS_TAKEN);
    }
    if (role == Role.SPECTATOR && seated >= MAX_NAMED_SPECTATORS) {
      throw new Refusal(ErrorCode.ROOM_FULL, Reason.ROOM_FULL);
    }
  }

  Member addHuman(String id, Name name, Role role, String tokenDigest, @Nullable String person) {
    return add(new Member.Human(id, unused(name), role, tokenDigest, person));
  }

  void addBot(Name name, int level) {
    add(new Member.Bot(nextId(), unused(name), level));
  }

  Member addGhost(RaceRecord.RecordedRacer racer) {
    return add(
        new Member.Ghost(nextId(), racer.name(), racer.script(), racer.status() == Status.FORFEIT));
  }

  void changeRole(Member.Human person, Role role) {
    add(new Member.Human(person.id(), person.name(), role, person.tokenDigest(), person.person()));
  }

  /** Returns the name given. */
  Name rename(Member member, Name wanted) {
    Name name = unused(wanted);
    add(member.named(name));
    return name;
  }

  void remove(String id) {
    freeName(members.remove(id));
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
    Member current =
        host == null || isAwayFor(host, BRIEF_ABSENCE_MS, now) ? null : members.get(host);
    handedOver &= current != null;
    int rankToBeat = current == null ? -1 : isConnected(current) ? rankOf(current) : 0;
    for (Member member : members.values()) {
      if (!handedOver
          && member instanceof Member.Human
          && isConnected(member)
          && rankOf(member) > rankToBeat) {
        host = member.id();
        rankToBeat = rankOf(member);
      }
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

  private void freeName(@Nullable Member member) {
    if (member != null && !(member instanceof Member.Ghost)) {
      takenNames.remove(member.name().key());
    }
  }

  private Member add(Member member) {
    freeName(members.put(member.id(), member));
    if (!(member instanceof Member.Ghost)) {
      takenNames.add(member.name().key());
    }
    return member;
  }

  String nextId() {
    everSeated++;
    return "m" + everSeated;
  }

  /** A ghost's name is not counted as taken, so you can race yourself under your own. */
  private Name unused(Name wanted) {
    Name name = wanted;
    // A long name is slow to number, so it starts at a number that is almost surely free.
    int first = wanted.text().length() > LONG_NAME_UNITS ? Math.max(2, everSeated) : 2;
    for (int number = first; isTaken(name); number++) {
      name = wanted.numbered(number);
    }
    return name;
  }
}
