package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What is arranged between races: the settings, who is ready, bots and ghosts, the series and
 * handicaps.
 */
final class Lobby {

  private final Roster roster;
  private final Set<String> ready = new HashSet<>();
  private final Series series;
  private final Handicaps handicaps;
  private Setup setup;

  Lobby(RoomState state, Roster roster) {
    this.setup = state.setup();
    this.roster = roster;
    series = new Series(state.evening(), setup.settings(), roster);
    handicaps = new Handicaps(state.evening(), roster);
  }

  Series series() {
    return series;
  }

  Handicaps handicaps() {
    return handicaps;
  }

  RoomState.Evening evening() {
    return new RoomState.Evening(
        series.rounds(),
        series.contestants(),
        series.teams(),
        handicaps.all(),
        handicaps.recentTimes().all());
  }

  /** After any change of members. */
  void review() {
    series.review();
    handicaps.review();
  }

  Setup setup() {
    return setup;
  }

  Settings settings() {
    return setup.settings();
  }

  /** Applies all of the change, or refuses all of it. Ghosts leave if the boards change. */
  void change(SettingsChange change) {
    Setup changed = setup.with(change);
    if (handicaps.stepsOfBots(changed.settings(), settings().dealsLike(changed.settings()))
        > Room.MAX_SCRIPTED_STEPS) {
      throw new Refusal(ErrorCode.BAD_SETTINGS, Reason.TOO_LONG_FOR_BOTS);
    }
    boolean sameBoards =
        changed.settings().dealsLike(settings())
            && Objects.equals(changed.seed(), setup.seed())
            && Objects.equals(changed.board(), setup.board());
    if (!sameBoards && !ghosts().isEmpty()) {
      ghosts().forEach(ghost -> roster.remove(ghost.id()));
      changed = setup.withoutSeed().with(change);
    }
    series.settingsChanged(changed.settings());
    handicaps.settingsChanged(settings(), changed.settings());
    setup = changed;
    if (change.needsLobby()) {
      clearReady();
    }
  }

  /** A chosen seed serves one race, unless ghosts need its boards again. */
  void spendSeed() {
    if (ghosts().isEmpty()) {
      setup = setup.withoutSeed();
    }
  }

  boolean isReady(Member member) {
    return !(member instanceof Member.Human) || ready.contains(member.id());
  }

  void setReady(Member member, boolean isReady) {
    if (isReady) {
      ready.add(member.id());
    } else {
      ready.remove(member.id());
    }
  }

  void clearReady() {
    ready.clear();
  }

  /** Two or more are here and ready, one of them a person, and nobody unready has just dropped. */
  boolean isEveryoneReady(long now) {
    List<Member> players = series.entrants().filter(roster::isConnected).toList();
    return players.size() >= 2
        && players.stream().allMatch(this::isReady)
        && players.stream().anyMatch(Member.Human.class::isInstance)
        && series
            .entrants()
            .noneMatch(player -> !isReady(player) && roster.hasJustDropped(player, now));
  }

  void changeRole(Member.Human person, Role role) {
    if (person.role() != role) {
      roster.requireSeatFor(role, settings());
      roster.changeRole(person, role);
      setReady(person, false);
    }
  }

  void addBot(int level) {
    roster.requireSeatFor(Role.PLAYER, settings());
    if (handicaps.stepsOfBots(settings()) + Lineup.stepsOfBot(settings())
        > Room.MAX_SCRIPTED_STEPS) {
      throw new Refusal(ErrorCode.ROOM_FULL, Reason.NO_MORE_BOTS);
    }
    roster.addBot(new Name(FriendlyNames.BOTS.get(level - 1)), level);
  }

  /** Sets up the recorded race again, with as many of its best racers as fit for ghosts. */
  void addGhostsOf(RaceRecord record) {
    int steps = 0;
    for (RaceRecord.RecordedRacer racer : record.players()) {
      steps += racer.steps().length();
      if (racer.steps().length() > 0
          && steps <= Room.MAX_SCRIPTED_STEPS
          && ghosts().size() < Room.MAX_GHOSTS) {
        handicaps.setForGhost(roster.addGhost(racer).id(), racer.handicap());
      }
    }
    Settings was = record.settings();
    Settings usual = Settings.DEFAULT;
    Settings settings =
        usual
            .with(Setting.WIDTH, was.width())
            .with(Setting.HEIGHT, was.height())
            .with(Setting.DEAL, was.deal())
            .with(Setting.DEPTH, was.depth())
            .with(Setting.FORMAT, was.format())
            .with(Setting.COUNT, was.count())
            .with(Setting.GOAL, was.goal())
            .with(Setting.BLIND, was.get(Setting.BLIND))
            .with(Setting.TIME_LIMIT_SECONDS, was.goal() == Goal.MOVES ? was.timeLimitSeconds() : 0)
            .with(Setting.GRACE_SECONDS, Math.max(was.graceSeconds(), usual.graceSeconds()))
            .with(Setting.MAX_PLAYERS, usual.maxPlayers() + ghosts().size());
    Board chosen = was.deal() == Deal.CUSTOM ? record.boards().boards().get(0) : null;
    setup = new Setup(settings, record.seed(), chosen);
  }

  List<Member.Ghost> ghosts() {
    return roster.all(Member.Ghost.class).toList();
  }
}
