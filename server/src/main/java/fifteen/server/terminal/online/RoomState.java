package fifteen.server.terminal.online;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.protocol.message.SeriesKind;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is known of the room, from a welcome and the messages since. */
final class RoomState {
  private final @Nullable String you;
  private RoomView view;
  private @Nullable LiveRace race;
  private @Nullable Results results;
  private long startsAt;

  /** Those of the last race, since the host may change the room's while its results are shown. */
  private Settings settingsOfResults;

  /** A late starter is still waiting for their {@code go} when the room is racing. */
  private boolean awaitsGo;

  RoomState(ServerMessage.Welcome welcome, @Nullable RoomState before, long now) {
    you = welcome.you();
    view = welcome.room();
    settingsOfResults = view.settings();
    RaceView last = welcome.race();
    if (last != null && last.over()) {
      results = resultsOf(last);
    } else if (last != null) {
      race = new LiveRace(last, you, before == null ? null : before.race, now);
    }
  }

  void apply(ServerMessage message, long now) {
    if (message instanceof ServerMessage.RoomChanged changed) {
      view = changed.room();
    } else if (message instanceof ServerMessage.Countdown countdown) {
      startsAt = now + countdown.ms();
      awaitsGo = true;
    } else if (message instanceof ServerMessage.Go go) {
      race = new LiveRace(go, you, this::nameOf, now);
      awaitsGo = false;
    } else if (message instanceof Results ended) {
      race = null;
      results = ended;
      settingsOfResults = view.settings();
    } else if (race != null) {
      race.apply(message, now);
    }
  }

  RoomView view() {
    return view;
  }

  Optional<LiveRace> race() {
    return Optional.ofNullable(race);
  }

  Optional<OwnRun> run() {
    return race().flatMap(LiveRace::run);
  }

  Optional<Results> results() {
    return Optional.ofNullable(results);
  }

  Settings settingsOfResults() {
    return settingsOfResults;
  }

  boolean isInLobby() {
    return race == null && view.phase() == Phase.LOBBY;
  }

  boolean isCountingDown() {
    return race == null
        && (view.phase() == Phase.COUNTDOWN || (view.phase() == Phase.RACING && awaitsGo));
  }

  boolean isFewestMoves() {
    return view.settings().goal() == Goal.MOVES;
  }

  boolean hidesTilesOf(Racer racer) {
    return view.settings().get(Setting.BLIND) && race != null && race.isMidBoard(racer);
  }

  /** Whether this player watches the rest of a knockout: they were put out, or came too late. */
  boolean isOut(MemberView member) {
    SeriesView series = view.series();
    return view.settings().series() == SeriesKind.KNOCKOUT
        && member.role() == Role.PLAYER
        && series != null
        && series.round() > 0
        && !series.over()
        && series.table().stream().noneMatch(row -> row.id().equals(member.id()) && !row.out());
  }

  long secondsToStart(long now) {
    return Math.max(1, (startsAt - now + 999) / 1000);
  }

  boolean isYou(String id) {
    return id.equals(you);
  }

  boolean youAreHost() {
    return you != null && you.equals(view.host());
  }

  /** Empty for a spectator with no name. */
  Optional<MemberView> you() {
    return you == null ? Optional.empty() : member(you);
  }

  Optional<MemberView> member(String id) {
    return view.members().stream().filter(member -> member.id().equals(id)).findFirst();
  }

  /** What follows a name, since a person and their ghost may share one. */
  String tagOf(String id) {
    return isYou(id)
        ? " (you)"
        : member(id)
            .filter(MemberView::bot)
            .map(bot -> bot.ghost() ? " (ghost)" : " (bot)")
            .orElse("");
  }

  /** The host can change a name during a race. */
  String nameOf(Racer racer) {
    return member(racer.id()).map(member -> member.name().text()).orElse(racer.name());
  }

  /** A series' table keeps the names of those who have left. */
  String nameOf(String id) {
    Stream<Name> inTable =
        Stream.ofNullable(view.series())
            .flatMap(series -> series.table().stream())
            .filter(row -> row.id().equals(id))
            .map(SeriesView.SeriesRow::name);
    return member(id)
        .map(MemberView::name)
        .or(inTable::findFirst)
        .map(Name::text)
        .orElse("Someone");
  }

  private static Results resultsOf(RaceView race) {
    List<Results.Standing> standings = race.players().stream().map(RoomState::standingOf).toList();
    String winner =
        standings.stream()
            .filter(standing -> standing.place() != null)
            .map(Results.Standing::id)
            .findFirst()
            .orElse(null);
    return new Results(race.id(), winner, standings, race.champion(), race.interrupted());
  }

  private static Results.Standing standingOf(RaceView.RacerView racer) {
    return new Results.Standing(
        racer.id(),
        racer.name(),
        racer.status(),
        racer.place(),
        racer.timeMs(),
        racer.seq(),
        racer.splits(),
        racer.bot(),
        racer.ghost(),
        racer.lagMs(),
        racer.handicap());
  }
}
