package fifteen.server.room;

import fifteen.protocol.message.RoomView;
import java.util.Optional;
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
    Ownership ownership = access.ownership();
    Club club = ownership.club();
    Club.Daily daily = ownership.daily();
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
        scoreboard.races(),
        Optional.ofNullable(ownership.owner()).flatMap(roster::seatOf).map(Member::id).orElse(null),
        club == null ? null : club.name(),
        daily == null ? null : daily.date(),
        lobby.series().view());
  }

  boolean isInPhaseOf(RoomView view) {
    return view.phase() == phases.current() && view.played() == scoreboard.played();
  }

  RoomState state() {
    LiveRace race = phases.race();
    return new RoomState(
        lobby.setup(),
        access.password(),
        access.ownership(),
        access.blocked(),
        roster.members().map(this::seat).toList(),
        roster.host(),
        roster.isHandedOver(),
        roster.everSeated(),
        idleness.everJoined(),
        idleness.sinceEpochMs(),
        scoreboard.races(),
        scoreboard.appearances(),
        scoreboard.isMatchOver(),
        lobby.evening(),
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
        !(member instanceof Member.Human),
        member instanceof Member.Ghost,
        levelOf(member),
        roster.isConnected(member) ? roster.pings().shownMs(member.id()) : null,
        personOf(member),
        lobby.series().teamOf(member.id()),
        lobby.handicaps().of(member.id()));
  }

  private RoomState.Seat seat(Member member) {
    return new RoomState.Seat(
        member.id(),
        member.name(),
        member.role(),
        scoreboard.wins(member.id()),
        member instanceof Member.Human person ? person.tokenDigest() : null,
        levelOf(member),
        roster.awaySinceEpochMs(member),
        personOf(member),
        member instanceof Member.Ghost ghost && ghost.forfeits());
  }

  private static @Nullable String personOf(Member member) {
    return member instanceof Member.Human seated ? seated.person() : null;
  }

  private static @Nullable Integer levelOf(Member member) {
    return member instanceof Member.Bot bot ? bot.level() : null;
  }
}
