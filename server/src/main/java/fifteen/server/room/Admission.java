package fifteen.server.room;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** Lets links in, and tells each how things stand. */
final class Admission {
  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Phases phases;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final RoomFeed roomFeed;

  Admission(
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Phases phases,
      Scoreboard scoreboard,
      Audience audience,
      RoomFeed roomFeed) {
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.phases = phases;
    this.scoreboard = scoreboard;
    this.audience = audience;
    this.roomFeed = roomFeed;
  }

  void join(Link link, ClientMessage.Join join, long now) {
    if (audience.contains(link)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, "This socket has joined already.");
    }
    boolean nameless = join.name() == null && join.role() == Role.SPECTATOR;
    String watchKey = link.watchKey();
    if (watchKey != null && !nameless) {
      throw new Refusal(ErrorCode.NOT_MEMBER, "A watch key only lets you watch, without a name.");
    }
    if (join.token() != null) {
      seat(link, holderOf(join.token()), join.token(), now);
      return;
    }
    if (watchKey == null) {
      access.requirePassword(join.password());
    } else if (!access.opensWithWatchKey(watchKey)) {
      throw new Refusal(ErrorCode.WRONG_PASSWORD, "This room's password has changed.");
    }
    if (nameless) {
      audience.addWatcher(link);
      welcome(link, null, null, now);
    } else if (join.name() == null) {
      throw new Refusal(ErrorCode.BAD_NAME, "A player needs a name.");
    } else {
      Role role = requireNonNullElse(join.role(), Role.PLAYER);
      roster.requireSeatFor(role, lobby.settings());
      phases.requireMemoryFor(join.name());
      String token = access.drawToken();
      seat(link, roster.addPerson(join.name(), role, access.digestOf(token)), token, now);
    }
  }

  private Member holderOf(String token) {
    return roster
        .holderOf(access.digestOf(token))
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.UNKNOWN_TOKEN, "Your seat in this room is gone. Join again."));
  }

  private void seat(Link link, Member member, String token, long now) {
    LiveRace race = phases.race();
    if (race != null) {
      race.flushMembers();
    }
    audience.addMember(member.id(), link);
    roster.connected(member.id());
    roster.review(now);
    welcome(link, member.id(), token, now);
  }

  private void welcome(Link link, @Nullable String you, @Nullable String token, long now) {
    LiveRace race = phases.race();
    audience.tell(
        link,
        new ServerMessage.Welcome(
            you,
            token,
            access.watchKey(),
            roomFeed.forWelcome(),
            race == null ? scoreboard.last() : race.view(you == null, now)));
    Countdown countdown = phases.countdown();
    if (countdown != null) {
      audience.tell(link, countdown.message(now));
    }
  }
}
