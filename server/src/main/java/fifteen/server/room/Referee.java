package fifteen.server.room;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Status;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a room from its lobby through a countdown and a race, and back. */
final class Referee {
  private static final int RACE_ID_LENGTH = 20; // 99 bits

  private final Lobby lobby;
  private final Roster roster;
  private final Scorebook scorebook;
  private final Audience audience;
  private final Journal journal;
  private final Effects effects;
  private final Surroundings surroundings;
  private final Tally tally = new Tally();
  private @Nullable Countdown countdown;
  private @Nullable Race race;

  /** One deal at a time, so that starting and stopping over and over cannot swamp the dealers. */
  private boolean dealing;

  private @Nullable Supplier<Lineup> nextDeal;

  Referee(
      Lobby lobby,
      Roster roster,
      Scorebook scorebook,
      Audience audience,
      Journal journal,
      Effects effects,
      Surroundings surroundings) {
    this.lobby = lobby;
    this.roster = roster;
    this.scorebook = scorebook;
    this.audience = audience;
    this.journal = journal;
    this.effects = effects;
    this.surroundings = surroundings;
  }

  Phase phase() {
    return race != null ? Phase.RACING : countdown != null ? Phase.COUNTDOWN : Phase.LOBBY;
  }

  @Nullable Race race() {
    return race;
  }

  @Nullable Countdown countdown() {
    return countdown;
  }

  /** The race's clock stood still while the server was down, so no limit ran out meanwhile. */
  void resume(RoomState.Running saved, SavedRoom room, long now) {
    var racers = new ArrayList<Racer>();
    for (RoomState.Entry entry : saved.entries()) {
      var racer = new Racer(entry, saved.course(), room.scripts().get(entry.id()));
      room.runs().stream()
          .filter(run -> run.racer().equals(entry.id()))
          .forEach(run -> racer.replay(run.played()));
      racers.add(racer);
    }
    race =
        new Race(
            saved.asInterrupted(),
            lobby.settings(),
            racers,
            now - room.elapsedMs() - 1,
            audience,
            surroundings.load());
    tally.resumed(race);
  }

  Census takeCensus() {
    return tally.take(race, roster.ghosts());
  }

  void requireCapacity() {
    if (surroundings.load().isOutOfMemory()) {
      throw new Refusal(
          ErrorCode.SERVER_FULL,
          "The server cannot take another race just now. Try again in a minute.");
    }
  }

  void start(long now) {
    List<Member> starters = roster.connectedPlayers().toList();
    if (starters.isEmpty()) {
      throw new Refusal(ErrorCode.WRONG_PHASE, "A race needs at least one connected player.");
    }
    String raceId = Secrets.draw(surroundings.random(), RACE_ID_LENGTH);
    countdown = new Countdown(raceId, starters, now + lobby.settings().countdownSeconds() * 1000L);
    audience.tellAll(countdown.message(now));
    nextDeal = Lineup.work(raceId, lobby.setup(), starters, surroundings.random());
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
    if (race != null) {
      end(race, now);
    } else if (countdown != null) {
      countdown = null;
      roster.clearReady();
    } else {
      throw new Refusal(ErrorCode.WRONG_PHASE, "There is no race to stop.");
    }
  }

  Optional<ServerMessage.Rejected> move(Member member, ClientMessage.Move move, long now) {
    Racer racer = race != null && race.id().equals(move.race()) ? race.racer(member.id) : null;
    if (race != null && racer != null && racer.status != Status.FORFEIT) {
      if (surroundings.load().isOutOfMemory() && race.isFlooding(racer, now)) {
        throw new Refusal(
            ErrorCode.RATE_LIMITED, "The server is short of memory. Send steps more slowly.");
      }
      return race.move(racer, move.seq(), move.steps(), now);
    }
    if (scorebook.finishedLast(move.race(), member)) {
      return Optional.empty();
    }
    throw notRacing();
  }

  /** Takes the member out of the race; false if they were not racing. */
  boolean withdraw(Member member) {
    Racer racer = race == null ? null : race.racer(member.id);
    if (race == null || racer == null || racer.status != Status.RACING) {
      return false;
    }
    race.forfeit(racer);
    return true;
  }

  /** Does all that is due by {@code now}. True if the phase or the standings have changed. */
  boolean advance(long now) {
    boolean changed = false;
    if (countdown != null && now >= countdown.nextTick()) {
      go(countdown, now);
      changed = true;
    }
    if (race != null) {
      race.advance(now);
      changed |= race.takeStandingsChanged();
      if (race.isOver(now)) {
        end(race, now);
        changed = true;
      }
    }
    return changed;
  }

  long nextTick() {
    return race != null
        ? race.nextTick()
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

  private void go(Countdown ended, long now) {
    countdown = null;
    roster.clearReady();
    List<Racer> racers = ended.racers(roster.members());
    if (racers.isEmpty()) {
      return;
    }
    if (scorebook.isMatchOver()) {
      scorebook.startMatch();
    }
    String startedAt = surroundings.calendar().instant().truncatedTo(ChronoUnit.SECONDS).toString();
    var start =
        new RoomState.Running(
            ended.raceId,
            startedAt,
            ended.lineup().seed(),
            ended.lineup().course(),
            false,
            List.of());
    race = new Race(start, lobby.settings(), racers, now, audience, surroundings.load());
    lobby.spendSeed();
    journal.raceStarted();
    tally.started();
    race.announceStart();
  }

  private void end(Race ended, long now) {
    race = null;
    List<Racer> ranked = ended.end();
    journal.raceEnded(ended.record(ranked));
    tally.ended(ended);
    audience.tellAll(scorebook.enter(ended, ranked, lobby.settings().winsNeeded(), now));
  }
}
