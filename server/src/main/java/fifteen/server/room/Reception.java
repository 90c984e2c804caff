package fifteen.server.room;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets links in, and tells each how things stand. */
final class Reception {
  private final Door door;
  private final Roster roster;
  private final Lobby lobby;
  private final Referee referee;
  private final Scorebook scorebook;
  private final Audience audience;
  private final Supplier<RoomView> room;

  Reception(
      Door door,
      Roster roster,
      Lobby lobby,
      Referee referee,
      Scorebook scorebook,
      Audience audience,
      Supplier<RoomView> room) {
    this.door = door;
    this.roster = roster;
    this.lobby = lobby;
    this.referee = referee;
    this.scorebook = scorebook;
    this.audience = audience;
    this.room = room;
  }

  void join(Link link, ClientMessage.Join join, long now) {
    if (audience.contains(link)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, "This socket has joined already.");
    }
    boolean nameless = join.name() == null && join.role() == Role.SPECTATOR;
    if (link.hasWatchKey() && !nameless) {
      throw new Refusal(ErrorCode.NOT_MEMBER, "A watch key only lets you watch, without a name.");
    }
    if (join.token() != null) {
      resume(link, join.token(), now);
      return;
    }
    if (!link.hasWatchKey()) {
      door.checkPassword(join.password());
    }
    if (nameless) {
      audience.addWatcher(link);
      welcome(link, null, null, now);
    } else if (join.name() == null) {
      throw new Refusal(ErrorCode.BAD_NAME, "A player needs a name.");
    } else {
      Role role = Objects.requireNonNullElse(join.role(), Role.PLAYER);
      roster.requireSeatFor(role, lobby.settings());
      String token = door.drawToken();
      seat(link, roster.addPerson(join.name(), role, door.digestOf(token), now), token, now);
    }
  }

  private void resume(Link link, String token, long now) {
    Member member =
        roster
            .holderOf(door.digestOf(token))
            .orElseThrow(
                () ->
                    new Refusal(
                        ErrorCode.UNKNOWN_TOKEN, "Your seat in this room is gone. Join again."));
    seat(link, member, token, now);
  }

  private void seat(Link link, Member member, String token, long now) {
    Race race = referee.race();
    if (race != null) {
      race.flushMembers();
    }
    audience.connect(member, link, now);
    roster.review(now);
    welcome(link, member.id, token, now);
  }

  private void welcome(Link link, @Nullable String you, @Nullable String token, long now) {
    Race race = referee.race();
    RaceView raceView = race == null ? scorebook.last() : race.view(you == null, now);
    audience.tell(
        link,
        new ServerMessage.Welcome(
            you, token, you == null ? null : door.watchKey(), room.get(), raceView));
    audience.welcomed();
    Countdown countdown = referee.countdown();
    if (countdown != null) {
      audience.tell(link, countdown.message(now));
    }
  }
}
