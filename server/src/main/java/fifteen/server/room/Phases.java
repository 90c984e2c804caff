package fifteen.server.room;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.reason.Reason;
import fifteen.server.race.Ending;
import fifteen.server.race.Entrant;
import fifteen.server.race.Race;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import fifteen.server.race.Rules;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a room from its countdown through a race, and back to its lobby. */
final class Phases {
  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Starter starter;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final Journal journal;
  private final Effects effects;
  private final Environment environment;
  private @Nullable LiveRace live;

  Phases(
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Scoreboard scoreboard,
      Audience audience,
      Journal journal,
      Effects effects,
      Environment environment) {
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.scoreboard = scoreboard;
    this.audience = audience;
    this.journal = journal;
    this.effects = effects;
    this.environment = environment;
    starter = new Starter(access, roster, lobby, scoreboard, audience, effects, environment);
  }

  Phase current() {
    return live != null
        ? Phase.RACING
        : starter.countdown() != null ? Phase.COUNTDOWN : Phase.LOBBY;
  }

  Starter starter() {
    return starter;
  }

  @Nullable LiveRace race() {
    return live;
  }

  /** The race's clock ran on while the server was down, as the racers' own clocks did. */
  void resume(RoomState.Running saved, SavedRoom room, long now) {
    List<Racer> racers =
        saved.entries().stream()
            .map(entry -> RacerForms.restored(entry, saved.course(), room))
            .toList();
    long epochMs = environment.calendar().millis();
    long byCalendar = epochMs - requireNonNullElse(saved.origin(), epochMs);
    long elapsedMs = Math.min(Ending.NEVER, Math.max(byCalendar, room.elapsedMs() + 1));
    var race = Race.restored(Rules.of(lobby.settings()), racers);
    live =
        new LiveRace(
            saved.interruptedSince(epochMs - elapsedMs),
            race,
            (int) elapsedMs,
            now,
            audience,
            environment.load());
  }

  /** Ends a race that has its winner. One that has none is forgotten, or it could get a second. */
  void abandon(long now) {
    if (live != null && live.race().hasWinner()) {
      stopAtOnce(now);
    }
    live = null;
    environment.load().releaseSteps();
  }

  /** For a room that is ending, and cannot wait for a held finish. */
  void stopAtOnce(long now) {
    if (live != null) {
      handle(live, live.stop(now), now);
    }
    if (live != null) {
      handle(live, live.race().stop(), now);
    }
  }

  void rename(Predicate<Entrant> which, Name name) {
    if (live != null) {
      live.race().racers().stream()
          .filter(racer -> which.test(racer.entrant()))
          .forEach(racer -> racer.rename(name));
    }
  }

  void stop(long now) {
    if (live != null) {
      handle(live, live.stop(now), now);
    } else if (starter.countdown() != null) {
      starter.endCountdown();
    } else {
      throw new Refusal(ErrorCode.WRONG_PHASE, Reason.NO_RACE_TO_STOP);
    }
  }

  void move(String memberId, ClientMessage.Move move, long now) {
    Racer racer =
        live != null && live.id().equals(move.race()) ? live.race().racer(memberId) : null;
    if (live != null
        && racer != null
        && racer.status() != Status.FORFEIT
        && live.msAt(now) >= racer.delayMs()) {
      long before = Footprint.ofSteps(racer.seq());
      long more = Footprint.ofSteps(racer.seq() + move.steps().length()) - before;
      if (more > 0 && !environment.load().canHoldSteps(more)) {
        throw new Refusal(ErrorCode.RATE_LIMITED, Reason.NO_MEMORY_FOR_STEPS);
      }
      List<RaceEvent> events =
          live.race().move(racer, move.seq(), move.steps(), move.at(), live.msAt(now));
      environment.load().holdSteps(Footprint.ofSteps(racer.seq()) - before);
      handle(live, events, now);
    } else if (!scoreboard.hasFinished(move.race(), memberId)) {
      throw notRacing();
    }
  }

  /** Takes the member out of the race. False if they were not racing. */
  boolean withdraw(String memberId, long now) {
    Racer racer = live == null ? null : live.race().racer(memberId);
    if (live == null || racer == null || !racer.isSolving()) {
      return false;
    }
    handle(live, live.race().forfeit(racer), now);
    return true;
  }

  void advance(long now) {
    Countdown countdown = starter.countdown();
    if (countdown != null && now >= countdown.nextTick()) {
      go(countdown, now);
    }
    if (live != null) {
      live.sendWhatIsDue(now);
      handle(live, live.race().advance(live.msAt(now)), now);
    }
  }

  long nextTick() {
    Countdown countdown = starter.countdown();
    return live != null
        ? live.nextTick()
        : countdown != null ? countdown.nextTick() : Long.MAX_VALUE;
  }

  static Refusal notRacing() {
    return new Refusal(ErrorCode.NOT_RACING, Reason.NOT_RACING);
  }

  private void go(Countdown ended, long now) {
    starter.endCountdown();
    journal.updateSoon();
    List<Racer> racers = ended.racers(roster, lobby);
    if (racers.isEmpty()) {
      return;
    }
    if (scoreboard.isMatchOver()) {
      scoreboard.startMatch();
    }
    lobby.series().raceStarted();
    Instant date = environment.calendar().instant();
    Course longest =
        racers.stream()
            .map(racer -> racer.position().course())
            .max(Comparator.comparingInt(course -> course.boards().size()))
            .orElseThrow();
    var start =
        new RoomState.Running(
            ended.lineup().raceId(),
            date.truncatedTo(ChronoUnit.SECONDS).toString(),
            date.toEpochMilli(),
            ended.lineup().seed(),
            longest,
            lobby.setup().hasChosenBoard(),
            false,
            List.of());
    lobby.spendSeed();
    var race = new Race(Rules.of(lobby.settings()), racers);
    racers.forEach(racer -> race.measured(racer.id(), roster.pings().latestMs(racer.id())));
    live = new LiveRace(start, race, 0, now, audience, environment.load());
    handle(live, List.of(new RaceEvent.Started()), now);
  }

  private void handle(LiveRace race, List<RaceEvent> events, long now) {
    for (RaceEvent event : events) {
      race.tell(event, now);
      journal.note(event);
      effects.count(event);
      if (event instanceof RaceEvent.Ended ended) {
        end(race, ended.bestFirst(), now);
      }
    }
  }

  private void end(LiveRace race, List<Racer> bestFirst, long now) {
    live = null;
    environment.load().releaseSteps();
    Racer best = bestFirst.get(0);
    boolean wonMatch =
        best.place() != null
            && roster.find(best.id()) != null
            && scoreboard.addWin(best.id(), lobby.settings().winsNeeded());
    boolean counts = !race.wasStopped() || best.place() != null;
    SeriesView podium = counts ? lobby.series().add(race.id(), bestFirst) : null;
    if (counts) {
      lobby.handicaps().recentTimes().add(lobby.settings(), bestFirst, race.elapsedMs(now));
    }
    String champion = podium != null ? championOf(podium) : wonMatch ? best.id() : null;
    Attribution attribution = race.attribution(access.ownership(), podium);
    journal.keep(race.record(bestFirst, lobby.settings()), attribution);
    audience.tellAll(
        scoreboard.add(race.endedView(bestFirst, champion, now), attribution.people()));
  }

  private static @Nullable String championOf(SeriesView podium) {
    List<String> first =
        podium.table().stream()
            .filter(row -> Objects.equals(row.place(), 1))
            .map(SeriesView.SeriesRow::id)
            .toList();
    return first.size() == 1 ? first.get(0) : null;
  }
}
