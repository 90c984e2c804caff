package fifteen.server.room;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.reason.Reason;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Lets links in, and tells each how things stand. */
final class Admission {
  private static final int TELL_HOST_EVERY_MS = 5_000;
  private static final ServerMessage TURNED_AWAY = new ServerMessage.Notice(Reason.TURNED_AWAY);

  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Phases phases;
  private final Audience audience;
  private final Welcomes welcomes;
  private final RandomGenerator random;
  private long tellHostAt = Long.MIN_VALUE;

  Admission(
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Phases phases,
      Audience audience,
      Welcomes welcomes,
      RandomGenerator random) {
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.phases = phases;
    this.audience = audience;
    this.welcomes = welcomes;
    this.random = random;
  }

  void join(Link link, ClientMessage.Join join, long now) {
    if (audience.contains(link)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.JOINED_ALREADY);
    }
    boolean nameless = join.name() == null && join.role() == Role.SPECTATOR;
    if (link.watchKey() != null && !nameless) {
      throw new Refusal(ErrorCode.NOT_MEMBER, Reason.WATCH_KEY_ONLY);
    }
    String token = join.token();
    if (token != null) {
      seat(link, holderOf(token), token, now);
      return;
    }
    access.requireNotBlocked(link.person());
    String person = Boolean.TRUE.equals(join.guest()) ? null : link.person();
    Member.Human own = nameless || person == null ? null : roster.seatOf(person).orElse(null);
    if (own != null) {
      seat(link, own, access.tokenOfPerson(own.id()), now);
      return;
    }
    access.requireEntry(link, person, join.password());
    if (nameless) {
      audience.addWatcher(link);
      welcomes.toWatcher(link, now);
    } else {
      addMember(link, join, person, now);
    }
  }

  private void addMember(Link link, ClientMessage.Join join, @Nullable String person, long now) {
    Settings settings = lobby.settings();
    Name name =
        settings.get(Setting.GENERATED_NAMES)
            ? FriendlyNames.draw(random, roster::isTaken)
            : join.name();
    if (name == null) {
      throw new Refusal(ErrorCode.BAD_NAME, Reason.NAME_MISSING);
    }
    if (!settings.get(Setting.OPEN) && access.ownership().rankOf(person) == 0) {
      throw new Refusal(ErrorCode.ROOM_CLOSED, Reason.ROOM_CLOSED);
    }
    Role role = requireNonNullElse(join.role(), Role.PLAYER);
    requireSeat(role, now);
    phases.starter().requireMemoryFor(name);
    String id = roster.nextId();
    String token = person == null ? access.drawToken() : access.tokenOfPerson(id);
    seat(link, roster.addHuman(id, name, role, access.digestOf(token), person), token, now);
  }

  private void requireSeat(Role role, long now) {
    try {
      roster.requireSeatFor(role, lobby.settings());
    } catch (Refusal full) {
      String host = roster.host();
      if (host != null && role == Role.PLAYER && now >= tellHostAt) {
        tellHostAt = now + TELL_HOST_EVERY_MS;
        audience.tellMember(host, TURNED_AWAY);
      }
      throw full;
    }
  }

  private Member holderOf(String token) {
    return roster
        .holderOf(access.digestOf(token))
        .orElseThrow(() -> new Refusal(ErrorCode.UNKNOWN_TOKEN, Reason.SEAT_GONE));
  }

  private void seat(Link link, Member member, String token, long now) {
    LiveRace race = phases.race();
    if (race != null) {
      race.flushMembers();
    }
    audience.addMember(member.id(), link);
    roster.connected(member.id());
    roster.review(now);
    welcomes.toMember(link, member.id(), token, now);
  }
}
