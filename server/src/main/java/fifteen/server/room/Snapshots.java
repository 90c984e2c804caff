package fifteen.server.room;

import fifteen.protocol.message.RoomView;
import org.jspecify.annotations.Nullable;

/** Reads a room's parts into the two pictures of it: the one shown, and the one stored. */
final class Snapshots {
  private final String code;
  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Scoreboard scoreboard;
  private final Phases phases;
  private final Idleness idleness;

  Snapshots(
      String code,
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Scoreboard scoreboard,
      Phases phases,
      Idleness idleness) {
    this.code = code;
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.scoreboard = scoreboard;
    this.phases = phases;
    this.idleness = idleness;
  }

  RoomView view(int watchers) {
    return new RoomView(
        code,
        phases.current(),
        roster.host(),
        access.password() != null,
        lobby.setup().hasChosenBoard(),
        lobby.settings(),
        watchers,
        roster.members().map(this::view).toList(),
        scoreboard.played(),
        scoreboard.races());
  }

  boolean isInPhaseOf(RoomView view) {
    return view.phase() == phases.current() && view.played() == scoreboard.played();
  }

  RoomState state() {
    LiveRace race = phases.race();
    return new RoomState(
        lobby.setup(),
        access.password(),
        roster.members().map(this::seat).toList(),
        roster.host(),
        roster.everSeated(),
        idleness.everJoined(),
        idleness.sinceEpochMs(),
        scoreboard.races(),
        scoreboard.isMatchOver(),
        race == null ? scoreboard.last() : null,
        race == null ? null : race.state());
  }

  private RoomView.MemberView view(Member member) {
    return new RoomView.MemberView(
        member.id(),
        member.name(),
        member.role(),
        lobby.isReady(member),
        roster.isConnected(member),
        scoreboard.wins(member.id()),
        !(member instanceof Member.Person),
        member instanceof Member.Ghost,
        levelOf(member),
        roster.isConnected(member) ? roster.pings().shownMs(member.id()) : null);
  }

  private RoomState.Seat seat(Member member) {
    return new RoomState.Seat(
        member.id(),
        member.name(),
        member.role(),
        scoreboard.wins(member.id()),
        member instanceof Member.Person person ? person.tokenDigest() : null,
        levelOf(member),
        roster.awaySinceEpochMs(member));
  }

  private static @Nullable Integer levelOf(Member member) {
    return member instanceof Member.Bot bot ? bot.level() : null;
  }
}
