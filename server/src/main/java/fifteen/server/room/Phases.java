package fifteen.server.room;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Status;
import fifteen.server.race.Ending;
import fifteen.server.race.Entrant;
import fifteen.server.race.Race;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import fifteen.server.race.Rules;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes a room from its lobby through a countdown and a race, and back. */
final class Phases {
  private static final int RACE_ID_LENGTH = 20; // 99 bits

  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final Journal journal;
  private final Effects effects;
  private final Environment environment;
  private @Nullable Countdown countdown;
  private @Nullable LiveRace live;

  /** One deal at a time, so that starting and stopping over and over cannot swamp the dealers. */
  private boolean dealing;

  private Lineup.@Nullable Order nextDeal;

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
  }

  Phase current() {
    return live != null ? Phase.RACING : countdown != null ? Phase.COUNTDOWN : Phase.LOBBY;
  }

  @Nullable LiveRace race() {
    return live;
  }

  @Nullable Countdown countdown() {
    return countdown;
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
    run(
        saved.interruptedSince(epochMs - elapsedMs),
        Race.restored(Rules.of(lobby.settings()), racers),
        now - elapsedMs);
  }

  /** Ends a race that has its winner. One that has none is forgotten, or it could get a second. */
  void abandon(long now) {
    if (live != null && live.race().hasWinner()) {
      stop(now);
    }
    live = null;
  }

  /** The memory kept for bots and ghosts, and for the race that a countdown leads to. */
  long reservedBytes() {
    return Footprint.SCRIPTED_STEP
            * lobby.ghosts().stream().mapToLong(ghost -> ghost.script().length()).sum()
        + (countdown != null ? bytesOfRace() : live != null ? bytesOfBots() : 0);
  }

  void requireMemoryForRace() {
    environment.load().requireMemory(bytesOfRace(), "this race");
  }

  void requireMemoryFor(Name newcomer) {
    environment
        .load()
        .requireMemory(
            Footprint.of(newcomer)
                + (countdown == null ? 0 : Footprint.ofRace(lobby.settings(), 1)),
            "another member of this room");
  }

  void startIfReady(long now) {
    try {
      if (current() == Phase.LOBBY && lobby.isEveryoneReady(now)) {
        start(now);
      }
    } catch (Refusal refusal) {
      lobby.clearReady();
      audience.tellMembers(refusal.toMessage());
    }
  }

  void rename(Predicate<Entrant> which, Name name) {
    if (live != null) {
      live.race().racers().stream()
          .filter(racer -> which.test(racer.entrant()))
          .forEach(racer -> racer.rename(name));
    }
  }

  void measured(String memberId, int roundTripMs) {
    if (live != null) {
      live.race().measured(memberId, roundTripMs);
    }
  }

  void start(long now) {
    List<Member> starters = roster.connectedPlayers();
    if (starters.isEmpty()) {
      throw new Refusal(ErrorCode.WRONG_PHASE, "A race needs at least one connected player.");
    }
    requireUnspentTry();
    requireMemoryForRace();
    String raceId = Secrets.draw(environment.random(), RACE_ID_LENGTH);
    countdown = new Countdown(raceId, starters, now + lobby.settings().countdownSeconds() * 1000L);
    audience.tellAll(countdown.message(now));
    audience.measureMembers();
    nextDeal =
        Lineup.order(
            raceId, lobby.setup(), roster.all(Member.Bot.class).toList(), environment.random());
    dealIfFree();
  }

  void dealt(Lineup lineup) {
    dealing = false;
    if (countdown != null) {
      countdown.accept(lineup);
      dealIfFree();
    }
  }

  void stop(long now) {
    if (live != null) {
      handle(live, live.race().stop(), true, now);
    } else if (countdown != null) {
      endCountdown();
    } else {
      throw new Refusal(ErrorCode.WRONG_PHASE, "There is no race to stop.");
    }
  }

  void move(String memberId, ClientMessage.Move move, long now) {
    Racer racer =
        live != null && live.id().equals(move.race()) ? live.race().racer(memberId) : null;
    if (live != null && racer != null && racer.status() != Status.FORFEIT) {
      if (racer.seq() >= Footprint.RESERVED_STEPS
          && !environment.load().canGrowBy((long) move.steps().length() * Footprint.STEP)) {
        throw new Refusal(
            ErrorCode.RATE_LIMITED,
            "The server has no memory to spare for more steps in this race just now.");
      }
      handle(
          live, live.race().move(racer, move.seq(), move.steps(), move.at(), live.msAt(now)), now);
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
    if (countdown != null && now >= countdown.nextTick()) {
      go(countdown, now);
    }
    LiveRace running = live;
    if (running != null) {
      handle(running, running.race().advance(running.msAt(now)), now);
      running.sendDueProgress(now);
    }
  }

  long nextTick() {
    return live != null
        ? live.nextTick()
        : countdown != null ? countdown.nextTick() : Long.MAX_VALUE;
  }

  static Refusal notRacing() {
    return new Refusal(ErrorCode.NOT_RACING, "You are not racing in that race.");
  }

  /** The day's board is the room's seed, which {@code go} spends. */
  private void requireUnspentTry() {
    Club.Daily daily = access.ownership().daily();
    if (daily != null && (scoreboard.played() > 0 || !lobby.setup().hasChosenBoard())) {
      throw new Refusal(ErrorCode.ALREADY_PLAYED, "You have had your try at this board.");
    }
    if (daily != null && environment.calendar().millis() >= daily.closesAt()) {
      throw new Refusal(
          ErrorCode.WRONG_PHASE, "That day is over. The club's page has the new board.");
    }
  }

  private long bytesOfRace() {
    return Footprint.ofRace(lobby.settings(), (int) roster.players().count()) + bytesOfBots();
  }

  private long bytesOfBots() {
    return Footprint.SCRIPTED_STEP * lobby.botCount() * Lineup.stepsOfBot(lobby.settings());
  }

  private void dealIfFree() {
    if (!dealing && nextDeal != null) {
      dealing = true;
      effects.deal(nextDeal);
      nextDeal = null;
    }
  }

  private void endCountdown() {
    countdown = null;
    lobby.clearReady();
    journal.updateSoon();
  }

  private void go(Countdown ended, long now) {
    endCountdown();
    List<Racer> racers = ended.racers(roster);
    if (racers.isEmpty()) {
      return;
    }
    if (scoreboard.isMatchOver()) {
      scoreboard.startMatch();
    }
    boolean chosenBoard = lobby.setup().hasChosenBoard();
    lobby.spendSeed();
    Lineup lineup = ended.lineup();
    Instant date = environment.calendar().instant();
    var start =
        new RoomState.Running(
            lineup.raceId(),
            date.truncatedTo(ChronoUnit.SECONDS).toString(),
            date.toEpochMilli(),
            lineup.seed(),
            lineup.course(),
            chosenBoard,
            false,
            List.of());
    var race = new Race(Rules.of(lobby.settings()), racers);
    racers.forEach(racer -> race.measured(racer.id(), roster.pings().latestMs(racer.id())));
    handle(run(start, race, now), List.of(new RaceEvent.Started()), now);
  }

  private LiveRace run(RoomState.Running start, Race race, long origin) {
    live = new LiveRace(start, race, origin, audience, environment.load());
    return live;
  }

  private void handle(LiveRace race, List<RaceEvent> events, long now) {
    handle(race, events, false, now);
  }

  private void handle(LiveRace race, List<RaceEvent> events, boolean stopped, long now) {
    for (RaceEvent event : events) {
      race.tell(event, now);
      journal.note(event);
      effects.count(event);
      if (event instanceof RaceEvent.Ended ended) {
        end(race, ended.bestFirst(), stopped, now);
      }
    }
  }

  private void end(LiveRace race, List<Racer> bestFirst, boolean stopped, long now) {
    live = null;
    Attribution attribution = race.attribution(access.ownership(), stopped);
    journal.keep(race.record(bestFirst, lobby.settings()), attribution);
    Racer best = bestFirst.get(0);
    boolean isChampion =
        best.place() != null
            && roster.find(best.id()) != null
            && scoreboard.addWin(best.id(), lobby.settings().winsNeeded());
    audience.tellAll(
        scoreboard.add(
            race.endedView(bestFirst, isChampion ? best.id() : null, now), attribution.people()));
  }
}
