package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gets a race ready: it checks that one may start, counts down, and has it dealt. */
final class Starter {
  private static final int RACE_ID_LENGTH = 20; // 99 bits

  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final Effects effects;
  private final Environment environment;
  private @Nullable Countdown countdown;

  /** One deal at a time, so that starting and stopping over and over cannot swamp the dealers. */
  private boolean dealing;

  private Lineup.@Nullable Order nextDeal;

  Starter(
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Scoreboard scoreboard,
      Audience audience,
      Effects effects,
      Environment environment) {
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.scoreboard = scoreboard;
    this.audience = audience;
    this.effects = effects;
    this.environment = environment;
  }

  @Nullable Countdown countdown() {
    return countdown;
  }

  void start(long now) {
    List<Member> starters = lobby.series().entrants().filter(roster::isConnected).toList();
    if (starters.isEmpty()) {
      throw new Refusal(ErrorCode.WRONG_PHASE, Reason.NO_PLAYERS);
    }
    requireUnspentTry();
    requireMemoryForRace();
    String raceId = Secrets.draw(environment.random(), RACE_ID_LENGTH);
    countdown = new Countdown(raceId, starters, now + lobby.settings().countdownSeconds() * 1000L);
    audience.tellAll(countdown.message(now));
    audience.measureMembers();
    List<Member.Bot> bots =
        starters.stream().filter(Member.Bot.class::isInstance).map(Member.Bot.class::cast).toList();
    nextDeal = Lineup.order(raceId, lobby.setup(), bots, lobby.handicaps(), environment.random());
    dealIfFree();
  }

  void startIfReady(long now) {
    try {
      if (countdown == null && lobby.isEveryoneReady(now)) {
        start(now);
      }
    } catch (Refusal refusal) {
      lobby.clearReady();
      audience.tellMembers(refusal.toMessage());
    }
  }

  void dealt(Lineup lineup) {
    dealing = false;
    if (countdown != null) {
      countdown.accept(lineup);
      dealIfFree();
    }
  }

  void endCountdown() {
    countdown = null;
    lobby.clearReady();
  }

  /** The memory kept for bots and ghosts, and for the race that a countdown leads to. */
  long reservedBytes(boolean racing) {
    long ghosts = lobby.ghosts().stream().mapToLong(ghost -> ghost.script().length()).sum();
    return Footprint.SCRIPTED_STEP * ghosts
        + (countdown != null ? bytesOfRace() : racing ? bytesOfBots() : 0);
  }

  void requireMemoryForRace() {
    environment.load().requireMemory(bytesOfRace(), Reason.NO_MEMORY_FOR_RACE);
  }

  void requireMemoryFor(Name newcomer) {
    long bytes =
        Footprint.of(newcomer) + (countdown == null ? 0 : Footprint.ofRace(lobby.settings(), 1));
    environment.load().requireMemory(bytes, Reason.NO_MEMORY_FOR_MEMBER);
  }

  /** The day's board is the room's seed, which {@code go} spends. */
  private void requireUnspentTry() {
    Club.Daily daily = access.ownership().daily();
    if (daily != null && (scoreboard.played() > 0 || !lobby.setup().hasChosenBoard())) {
      throw new Refusal(ErrorCode.ALREADY_PLAYED, Reason.DAILY_PLAYED);
    }
    if (daily != null && environment.calendar().millis() >= daily.closesAt()) {
      throw new Refusal(ErrorCode.WRONG_PHASE, Reason.DAY_OVER);
    }
  }

  private long bytesOfRace() {
    return Footprint.ofRace(lobby.settings(), (int) roster.players().count()) + bytesOfBots();
  }

  private long bytesOfBots() {
    return Footprint.SCRIPTED_STEP * lobby.handicaps().stepsOfBots(lobby.settings());
  }

  private void dealIfFree() {
    if (!dealing && nextDeal != null) {
      dealing = true;
      effects.deal(nextDeal);
      nextDeal = null;
    }
  }
}
