package fifteen.server.room;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Status;
import fifteen.server.race.Race;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import fifteen.server.race.Rules;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a room from its lobby through a countdown and a race, and back. */
final class Phases {
  private static final int RACE_ID_LENGTH = 20; // 99 bits
  private static final int FASTEST_STEP_MS = 10;
  private static final int STEPS_AT_ANY_PACE = 1_000;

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

  private @Nullable Supplier<Lineup> nextDeal;

  Phases(
      Roster roster,
      Lobby lobby,
      Scoreboard scoreboard,
      Audience audience,
      Journal journal,
      Effects effects,
      Environment environment) {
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

  /** The race's clock stood still while the server was down, so no limit ran out meanwhile. */
  void resume(RoomState.Running saved, SavedRoom room, long now) {
    List<Racer> racers =
        saved.entries().stream()
            .map(entry -> RacerForms.restored(entry, saved.course(), room))
            .toList();
    run(saved.asInterrupted(), racers, now - room.elapsedMs() - 1);
  }

  void requireCapacity() {
    if (environment.load().isOutOfMemory()) {
      throw new Refusal(
          ErrorCode.SERVER_FULL,
          "The server cannot take another race just now. Try again in a minute.");
    }
  }

  void start(long now) {
    List<Member> starters = roster.connectedPlayers();
    if (starters.isEmpty()) {
      throw new Refusal(ErrorCode.WRONG_PHASE, "A race needs at least one connected player.");
    }
    String raceId = Secrets.draw(environment.random(), RACE_ID_LENGTH);
    countdown = new Countdown(raceId, starters, now + lobby.settings().countdownSeconds() * 1000L);
    audience.tellAll(countdown.message(now));
    nextDeal =
        Lineup.work(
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
      handle(live, live.race().stop(), now);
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
      int nowMs = live.msAt(now);
      if (racer.seq() > STEPS_AT_ANY_PACE + nowMs / FASTEST_STEP_MS
          && environment.load().isOutOfMemory()) {
        throw new Refusal(
            ErrorCode.RATE_LIMITED, "The server is short of memory. Send steps more slowly.");
      }
      handle(live, live.race().move(racer, move.seq(), move.steps(), nowMs), now);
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
    lobby.spendSeed();
    Lineup lineup = ended.lineup();
    String startedAt = environment.calendar().instant().truncatedTo(ChronoUnit.SECONDS).toString();
    var start =
        new RoomState.Running(
            lineup.raceId(), startedAt, lineup.seed(), lineup.course(), false, List.of());
    handle(run(start, racers, now), List.of(new RaceEvent.Started()), now);
  }

  private LiveRace run(RoomState.Running start, List<Racer> racers, long origin) {
    live =
        new LiveRace(
            start,
            new Race(Rules.of(lobby.settings()), racers),
            origin,
            audience,
            environment.load());
    return live;
  }

  private void handle(LiveRace race, List<RaceEvent> events, long now) {
    for (RaceEvent event : events) {
      race.tell(event);
      journal.note(event);
      effects.count(event);
      if (event instanceof RaceEvent.Ended ended) {
        end(race, ended.bestFirst(), now);
      }
    }
  }

  private void end(LiveRace race, List<Racer> bestFirst, long now) {
    live = null;
    journal.keep(race.record(bestFirst, lobby.settings()));
    Racer best = bestFirst.get(0);
    boolean isChampion =
        best.place() != null
            && roster.find(best.id()) != null
            && scoreboard.addWin(best.id(), lobby.settings().winsNeeded());
    audience.tellAll(scoreboard.add(race.endedView(bestFirst, isChampion ? best.id() : null, now)));
  }
}
