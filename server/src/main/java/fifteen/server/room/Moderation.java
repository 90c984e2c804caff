package fifteen.server.room;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Setting;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.reason.Reason;
import fifteen.server.race.Entrant;
import java.util.Set;

/** What keeps a room in order: its chat, and the renaming, removing and forgetting of members. */
final class Moderation {
  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Phases phases;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final Environment environment;
  private final ChatLog chat = new ChatLog();

  Moderation(
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Phases phases,
      Scoreboard scoreboard,
      Audience audience,
      Environment environment) {
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.phases = phases;
    this.scoreboard = scoreboard;
    this.audience = audience;
    this.environment = environment;
  }

  ChatLog chat() {
    return chat;
  }

  void say(Member.Human member, String text) {
    if (!lobby.settings().get(Setting.CHAT) && !roster.mayHost(member)) {
      throw new Refusal(ErrorCode.CHAT_OFF, Reason.CHAT_OFF);
    }
    if (!environment.load().allowsChat()) {
      throw new Refusal(ErrorCode.SERVER_FULL, Reason.CHAT_BUSY);
    }
    var line = new ServerMessage.Chat(member.id(), member.name(), text);
    if (environment.load().canGrowBy(2L * text.length())) {
      chat.add(line, member.person());
    }
    audience.tellAll(line);
  }

  void clearChat() {
    chat.clear();
    audience.tellAll(new ServerMessage.ChatCleared());
  }

  void handOver(Member.Human host, String id) {
    if (!(target(id) instanceof Member.Human next) || !roster.isConnected(next)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.HOST_NOT_CONNECTED);
    }
    roster.handOver(host, next);
  }

  void kick(Member.Human host, String id, boolean block, long now) {
    Member kicked = target(id);
    if (kicked.equals(host)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.REMOVING_SELF);
    }
    requireAuthority(host, kicked);
    if (block
        && access.ownership().owner() != null
        && roster.rankOf(host) == 0
        && !roster.isHandedOver()) {
      throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.ONLY_STANDING_IN);
    }
    if (block && kicked instanceof Member.Human member && member.person() != null) {
      access.block(member.person());
    }
    dismiss(kicked, CloseCode.KICKED, now);
  }

  void rename(Member.Human host, String id) {
    Member member = target(id);
    requireAuthority(host, member);
    rename(member, FriendlyNames.draw(environment.random(), roster::isTaken));
  }

  private void rename(Member member, Name wanted) {
    String id = member.id();
    Name name = roster.rename(member, wanted);
    chat.rename(id, name);
    phases.rename(entrant -> entrant.id().equals(id), name);
    scoreboard.rename(appearance -> appearance.member().equals(id), name);
    lobby.series().rename(contestant -> contestant.id().equals(id), name, false);
  }

  /** Takes the name from each ghost that has one of these keys. See {@link Secrets#ghostKey}. */
  void forgetGhosts(Set<String> ghostKeys) {
    Seed seed = lobby.setup().seed();
    for (Member.Ghost ghost : lobby.ghosts()) {
      if (seed != null && ghostKeys.contains(Secrets.ghostKey(seed, ghost.name()))) {
        rename(ghost, FriendlyNames.FORGOTTEN);
      }
    }
  }

  /** Takes the person's seat, lines and name out of the room. */
  void forget(String person, long now) {
    phases.rename(
        entrant -> entrant instanceof Entrant.Human racer && person.equals(racer.person()),
        FriendlyNames.FORGOTTEN);
    scoreboard.rename(appearance -> person.equals(appearance.person()), FriendlyNames.FORGOTTEN);
    lobby
        .series()
        .rename(contestant -> person.equals(contestant.person()), FriendlyNames.FORGOTTEN, true);
    chat.forget(person);
    roster.seatOf(person).ifPresent(member -> dismiss(member, CloseCode.LEFT, now));
    Ownership was = access.ownership();
    if (person.equals(was.owner())) {
      access.setOwnership(new Ownership(null, was.club()));
    }
  }

  /** Whoever the club has blocked loses their seat. */
  void setOwnership(Ownership ownership, long now) {
    access.setOwnership(ownership);
    roster
        .all(Member.Human.class)
        .filter(member -> access.isBlocked(member.person()))
        .toList()
        .forEach(member -> dismiss(member, CloseCode.KICKED, now));
  }

  /** Takes the member's seat away, and with it their token and their part in the race. */
  void dismiss(Member member, CloseCode why, long now) {
    audience.closeMember(member.id(), why);
    phases.withdraw(member.id(), now);
    lobby.setReady(member, false);
    scoreboard.forget(member.id());
    roster.remove(member.id());
  }

  private Member target(String id) {
    Member member = roster.find(id);
    if (member == null) {
      throw new Refusal(ErrorCode.NOT_MEMBER, Reason.MEMBER_GONE);
    }
    return member;
  }

  private void requireAuthority(Member.Human host, Member target) {
    int rank = roster.rankOf(target);
    if (rank > 0 && rank >= roster.rankOf(host) && !target.equals(host)) {
      throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.ROOM_IS_THEIRS);
    }
  }
}
