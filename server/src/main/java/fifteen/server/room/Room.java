package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A room, as a state machine: each call brings one command and the time, in milliseconds of a clock
 * that never goes back. Calls must not overlap, so "first" needs no locks to define.
 */
public final class Room {
  /** Bots' and ghosts' steps are held in memory for the whole race. */
  public static final int MAX_SCRIPTED_STEPS = 500_000;

  public static final int MAX_GHOSTS = 50;

  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Audience audience;
  private final Idleness idleness;
  private final Journal journal;
  private final Phases phases;
  private final Snapshots snapshots;
  private final RoomFeed roomFeed;
  private final DiskNotice diskNotice;
  private final Moderation moderation;
  private final Commands commands;
  private final Load load;

  /** The memory held at the last change. */
  private long bytes;

  /** The steps from before a restart, whose senders are not known. */
  private long restoredBytes;

  /** Opens a stored room. */
  public Room(SavedRoom saved, Environment environment, Effects effects, long now) {
    RoomState state = saved.state();
    var scoreboard = new Scoreboard(state);
    access = new RoomAccess(saved.code(), state, environment);
    roster = new Roster(state, saved.scripts(), access::ownership, environment.calendar(), now);
    lobby = new Lobby(state, roster);
    audience = new Audience(effects);
    idleness = new Idleness(state, environment.calendar(), now);
    journal = new Journal(saved.code(), lobby, effects, environment.random());
    phases = new Phases(access, roster, lobby, scoreboard, audience, journal, effects, environment);
    snapshots = new Snapshots(saved.code(), access, roster, lobby, scoreboard, phases, idleness);
    roomFeed = new RoomFeed(audience, snapshots);
    diskNotice = new DiskNotice(audience, scoreboard);
    load = environment.load();
    moderation = new Moderation(access, roster, lobby, phases, scoreboard, audience, environment);
    var welcomes = new Welcomes(access, phases, scoreboard, audience, roomFeed, moderation.chat());
    var admission =
        new Admission(access, roster, lobby, phases, audience, welcomes, environment.random());
    commands =
        new Commands(
            access, roster, lobby, phases, scoreboard, audience, admission, moderation, effects);
    if (state.running() != null) {
      phases.resume(state.running(), saved, now);
      restoredBytes =
          requireNonNull(phases.race()).race().racers().stream()
              .mapToLong(racer -> Footprint.ofSteps(racer.seq()))
              .sum();
    }
  }

  public static Room create(
      String code,
      Setup setup,
      Ownership ownership,
      Environment environment,
      Effects effects,
      long now) {
    RoomState state = RoomState.of(setup, ownership);
    environment.load().requireMemory(Footprint.of(state), Reason.NO_MEMORY_FOR_ROOM);
    return new Room(new SavedRoom(code, state, Map.of(), List.of(), 0), environment, effects, now);
  }

  /** This new room with those settings, or a {@link Refusal} if they do not go together. */
  public Room with(SettingsChange settings) {
    commands.changeSettings(settings);
    return this;
  }

  /** This new room, in which a recorded race's racers run again as ghosts. */
  public Room withGhostsOf(RaceRecord record) {
    lobby.addGhostsOf(record);
    load.requireMemory(phases.starter().reservedBytes(false), Reason.NO_MEMORY_FOR_GHOSTS);
    return this;
  }

  /** Throws a {@link Refusal} for the caller to pass on through {@link #refuse}. */
  public void receive(Link link, ClientMessage message, long now) {
    advance(now);
    commands.apply(link, message, now);
    if (message instanceof ClientMessage.Join) {
      diskNotice.joined(link);
    }
    // A step changes the room only through the race's events, which tell the journal.
    if (!(message instanceof ClientMessage.Move || message instanceof ClientMessage.Ping)) {
      journal.updateSoon();
    }
    advance(now);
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
    }
    if (id != null || audience.isEmpty()) {
      journal.updateSoon();
    }
    tick(now);
  }

  /** The hub has a new figure for the link's round trip. */
  public void measured(Link link, int roundTripMs, long now) {
    String id = audience.memberIdAt(link);
    if (id != null) {
      LiveRace race = phases.race();
      if (race != null) {
        race.race().measured(id, roundTripMs);
      }
      if (roster.pings().measured(id, roundTripMs)) {
        journal.updateSoon();
      }
      tick(now);
    }
  }

  public void dealt(Lineup lineup, long now) {
    phases.starter().dealt(lineup);
    tick(now);
  }

  /** The club's times that {@code evenOut} asked for, by person. */
  public void recalled(Size size, Map<String, List<Integer>> times, long now) {
    try {
      if (phases.current() == Phase.LOBBY && size.equals(lobby.settings().size())) {
        lobby.handicaps().evenOut(times, lobby.settings());
      }
    } catch (Refusal refusal) {
      audience.tellMember(String.valueOf(roster.host()), refusal.toMessage());
    }
    changed(now);
  }

  /** What waited for an urgent update is being sent. */
  public void released(RoomUpdate update, long now) {
    LiveRace race = phases.race();
    if (race != null && update instanceof RoomUpdate.Whole whole) {
      race.released(whole.room().state().running(), now);
    }
  }

  /** A whole update was written. */
  public void storedWhole(RoomUpdate.Whole update) {
    journal.stored(update);
  }

  /** Writes the whole room now, as an urgent update, with any record that may not be stored. */
  public void storeAgain(long now) {
    journal.failed(now);
    journal.forgetWritten();
    tick(now);
  }

  /** An update was not written. It is tried again, with any record that it held. */
  public void storeFailed(RoomUpdate update, long now) {
    journal.failed(now);
    diskNotice.writeFailed(update, phases.race() != null);
  }

  /** The last process announced results that it could not store, so a stored race may be over. */
  public void abandonRace(long now) {
    phases.abandon(now);
  }

  /** After a restart, sockets can connect again. */
  public void serverCameBack(long now) {
    LiveRace race = phases.race();
    if (race != null) {
      race.race().serverCameBack(race.msAt(now));
    }
  }

  public Ownership ownership() {
    return access.ownership();
  }

  public void setOwnership(Ownership ownership, long now) {
    moderation.setOwnership(ownership, now);
    changed(now);
  }

  /** A club's member is on their way in, so the room must not lapse just now. */
  public void reopen(Ownership ownership, long now) {
    idleness.update(false, now);
    setOwnership(ownership, now);
  }

  public void forget(String person, long now) {
    moderation.forget(person, now);
    changed(now);
  }

  public void forgetGhosts(Set<String> ghostKeys, long now) {
    if (!lobby.ghosts().isEmpty()) {
      moderation.forgetGhosts(ghostKeys);
      changed(now);
    }
  }

  /**
   * The room is about to be closed. A race is stopped, so that what was announced of it is kept.
   */
  public void end(long now) {
    phases.stopAtOnce(now);
    changed(now);
  }

  /** Does whatever is due. Needed at {@link #nextTick}, and harmless at any other time. */
  public void tick(long now) {
    advance(now);
    roomFeed.sendIfDue(now);
  }

  public long nextTick() {
    return Math.min(
        Math.min(phases.nextTick(), roomFeed.nextTick()),
        Math.min(roster.nextTick(), journal.nextTick()));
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

  /** Whether the room has been deserted for that long, and owes the disk no record. */
  public boolean isIdleFor(Duration allowed, long now) {
    return idleness.hasLasted(
            access.ownership().daily() == null ? allowed : Idleness.shortOf(allowed), now)
        && journal.unwrittenBytes() == 0;
  }

  public String watchKey() {
    return access.watchKey();
  }

  /** Whether someone has this very board to solve, so that a hint for it would be cheating. */
  public boolean isRacing(Board board) {
    LiveRace live = phases.race();
    return live != null && live.race().racers().stream().anyMatch(racer -> racer.faces(board));
  }

  /**
   * About how much memory the room holds, but for the steps that are counted against their senders.
   */
  public long bytes() {
    return bytes + journal.unwrittenBytes();
  }

  public static Refusal notJoined() {
    return new Refusal(ErrorCode.NOT_JOINED, Reason.JOIN_FIRST);
  }

  private void changed(long now) {
    journal.updateSoon();
    tick(now);
  }

  private void advance(long now) {
    phases.advance(now);
    if (now >= roster.nextTick()) {
      roster.lapsed(now).forEach(member -> moderation.dismiss(member, CloseCode.LEFT, now));
      phases.advance(now);
      journal.updateSoon();
    }
    if (now >= journal.nextTick()) {
      publish(now);
    }
  }

  /** Draws the consequences of a change, and stores and announces whatever is different. */
  private void publish(long now) {
    roster.review(now);
    idleness.update(audience.isEmpty(), now);
    lobby.review();
    if (phases.race() == null) {
      phases.starter().startIfReady(now);
    }
    roomFeed.noteChange(now);
    RoomState state = snapshots.state();
    restoredBytes = phases.race() == null ? 0 : restoredBytes;
    bytes =
        restoredBytes
            + Footprint.of(state)
            + phases.starter().reservedBytes(phases.race() != null)
            + moderation.chat().bytes();
    journal.update(state, phases.race(), now);
  }
}
