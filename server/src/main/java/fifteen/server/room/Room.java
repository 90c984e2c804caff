package fifteen.server.room;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.record.RaceRecord;
import java.util.List;
import java.util.Map;

/**
 * A room, as a state machine: each call brings one command and the time, in milliseconds of a clock
 * that never goes back. Calls must not overlap, so "first" needs no locks to define.
 */
public final class Room {
  private static final ServerMessage NOT_KEPT =
      new ServerMessage.Notice(
          "not_kept",
          "The server cannot write to its disk. You can race on, but this race will not be kept.");

  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final Journal journal;
  private final Phases phases;
  private final Snapshots snapshots;
  private final RoomFeed roomFeed;
  private final Commands commands;

  /** The number of the latest race that the audience was told will not be kept. */
  private int warnedOfRace;

  /** Opens a stored room. */
  public Room(SavedRoom saved, Environment environment, Effects effects, long now) {
    RoomState state = saved.state();
    access = new RoomAccess(saved.code(), state.lock(), environment);
    roster = new Roster(state, saved.scripts(), now);
    lobby = new Lobby(state.setup(), roster);
    scoreboard = new Scoreboard(state);
    audience = new Audience(effects);
    journal = new Journal(saved.code(), lobby, effects, environment.random());
    phases = new Phases(roster, lobby, scoreboard, audience, journal, effects, environment);
    snapshots = new Snapshots(saved.code(), access, roster, lobby, scoreboard, phases);
    roomFeed = new RoomFeed(audience, snapshots);
    var admission = new Admission(access, roster, lobby, phases, scoreboard, audience, roomFeed);
    commands = new Commands(access, roster, lobby, phases, scoreboard, audience, admission);
    if (state.running() != null) {
      phases.resume(state.running(), saved, now);
    }
  }

  /** A new room, or a {@link Refusal} if the settings do not go together. */
  public static Room create(
      String code, SettingsChange settings, Environment environment, Effects effects) {
    var room =
        new Room(
            new SavedRoom(code, RoomState.NEW, Map.of(), List.of(), 0), environment, effects, 0);
    room.commands.changeSettings(settings);
    return room;
  }

  /** A new room in which a recorded race's racers run again, as ghosts. */
  public static Room withGhosts(
      String code, RaceRecord record, Environment environment, Effects effects) {
    Room room = create(code, SettingsChange.NONE, environment, effects);
    room.lobby.addGhostsOf(record);
    return room;
  }

  /** Throws a {@link Refusal} for the caller to pass on through {@link #refuse}. */
  public void receive(Link link, ClientMessage message, long now) {
    tick(now);
    commands.apply(link, message, now);
    if (message instanceof ClientMessage.Join && warnedOfRace > scoreboard.played()) {
      audience.tell(link, NOT_KEPT);
    }
    phases.advance(now);
    // A step changes the room only through the race's events, which tell the journal.
    if (message instanceof ClientMessage.Move || message instanceof ClientMessage.Ping) {
      publishIfDue(now);
    } else {
      publish(now);
    }
  }

  /** Sends an error in its turn, behind whatever the link is still owed. */
  public void refuse(Link link, Refusal refusal) {
    audience.tell(link, refusal.toMessage());
  }

  /** The link has closed. Its member keeps their seat for a while, and goes on racing. */
  public void dropped(Link link, long now) {
    String id = audience.memberIdAt(link);
    audience.remove(link);
    if (id != null) {
      roster.disconnected(id, now);
      journal.updateSoon();
    }
    tick(now);
  }

  public void dealt(Lineup lineup, long now) {
    phases.dealt(lineup);
    tick(now);
  }

  /** An update was not written. If a race is at stake, its audience is told once. */
  public void storeFailed(RoomUpdate update, long now) {
    journal.failed(now);
    boolean recordLost = update instanceof RoomUpdate.Whole whole && !whole.ended().isEmpty();
    int race =
        recordLost ? scoreboard.played() : phases.race() != null ? scoreboard.played() + 1 : 0;
    if (race > warnedOfRace) {
      warnedOfRace = race;
      audience.tellAll(NOT_KEPT);
    }
  }

  /** Does whatever is due. Needed at {@link #nextTick}, and harmless at any other time. */
  public void tick(long now) {
    phases.advance(now);
    if (now >= roster.nextTick()) {
      roster.lapsed(now).forEach(member -> commands.dismiss(member, CloseCode.LEFT, now));
      phases.advance(now);
    }
    publishIfDue(now);
  }

  public long nextTick() {
    return Math.min(phases.nextTick(), nextPublishAt());
  }

  /** Writes the steps that no checkpoint has taken yet, before the server stops. */
  public void checkpoint(long now) {
    journal.checkpoint(now);
    tick(now);
  }

  public RoomView view() {
    return snapshots.view(audience.watcherCount());
  }

  /** Whether no link has joined. Bots do not count. */
  public boolean isDeserted() {
    return audience.isEmpty();
  }

  public boolean opensWithWatchKey(String key) {
    return Secrets.same(key, access.watchKey());
  }

  /** Whether someone has this very board to solve, so that a hint for it would be cheating. */
  public boolean isRacing(Board board) {
    LiveRace live = phases.race();
    return live != null && live.race().racers().stream().anyMatch(racer -> racer.faces(board));
  }

  /** The steps in memory, played or scripted: the one part of a room that grows large. */
  public long stepsHeld() {
    LiveRace live = phases.race();
    return live == null
        ? lobby.ghosts().stream().mapToLong(ghost -> ghost.script().length()).sum()
        : live.race().stepsHeld();
  }

  public static Refusal notJoined() {
    return new Refusal(ErrorCode.NOT_JOINED, "Join the room first.");
  }

  private long nextPublishAt() {
    return Math.min(roster.nextTick(), Math.min(roomFeed.nextTick(), journal.nextTick()));
  }

  private void publishIfDue(long now) {
    if (now >= nextPublishAt()) {
      publish(now);
    }
  }

  /** Draws the consequences of a change, and announces and stores whatever is different. */
  private void publish(long now) {
    roster.review(now);
    if (phases.current() == Phase.LOBBY && lobby.isEveryoneReady()) {
      phases.start(now);
    }
    roomFeed.update(now);
    journal.update(snapshots.state(), phases.race(), now);
  }
}
