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
import org.jspecify.annotations.Nullable;

/**
 * A room, as a state machine: each call brings one event and the time, in milliseconds of a clock
 * that never goes back. Calls must not overlap, which is why "first" needs no locks to define.
 */
public final class Room {
  private static final ServerMessage NOT_KEPT =
      new ServerMessage.Notice(
          "not_kept",
          "The server cannot write to its disk. You can race on, but this race will not be kept.");

  private final String code;
  private final Door door;
  private final Roster roster;
  private final Lobby lobby;
  private final Scorebook scorebook;
  private final Audience audience;
  private final Journal journal;
  private final Referee referee;
  private final Reception reception;
  private final Commands commands;

  private @Nullable RoomView shown;

  /** Whether the view or the state may have changed. A plain step skips comparing them. */
  private boolean touched = true;

  private int warnedOfRace;

  /** Takes a stored room up again. Its members are away until they resume. */
  public Room(SavedRoom saved, Surroundings surroundings, Effects effects, long now) {
    RoomState state = saved.state();
    code = saved.code();
    door = new Door(code, state.lock(), surroundings);
    roster = new Roster(state, saved.scripts(), now);
    lobby = new Lobby(state.setup(), roster);
    scorebook = new Scorebook(state, roster);
    audience = new Audience(effects);
    journal = new Journal(code, roster, effects, surroundings.random());
    referee = new Referee(lobby, roster, scorebook, audience, journal, effects, surroundings);
    reception = new Reception(door, roster, lobby, referee, scorebook, audience, this::view);
    commands = new Commands(door, roster, lobby, referee, scorebook, audience);
    if (state.running() != null) {
      referee.resume(state.running(), saved, now);
    }
  }

  /** A new room, or a {@link Refusal} if the settings do not go together. */
  public static Room create(
      String code, SettingsChange settings, Surroundings surroundings, Effects effects) {
    var room =
        new Room(
            new SavedRoom(code, RoomState.NEW, Map.of(), List.of(), 0), surroundings, effects, 0);
    room.commands.changeSettings(settings);
    return room;
  }

  /** A new room in which a recorded race's racers run again, as ghosts. */
  public static Room haunted(
      String code, RaceRecord record, Surroundings surroundings, Effects effects) {
    Room room = create(code, SettingsChange.NONE, surroundings, effects);
    room.lobby.haunt(record);
    return room;
  }

  /** Throws a {@link Refusal} for the caller to pass on through {@link #refuse}. */
  public void receive(Link link, ClientMessage message, long now) {
    tick(now);
    if (message instanceof ClientMessage.Move move) {
      commands.move(link, move, now);
    } else if (message instanceof ClientMessage.Ping ping) {
      audience.tell(link, new ServerMessage.Pong(ping.at()));
    } else if (message instanceof ClientMessage.Say say) {
      commands.say(link, say.text());
    } else if (message instanceof ClientMessage.Join join) {
      reception.join(link, join, now);
      touched |= audience.memberAt(link) != null;
      if (warnedOfRace > scorebook.played()) {
        audience.tell(link, NOT_KEPT);
      }
    } else {
      commands.change(link, message, now);
      touched = true;
    }
    tick(now);
  }

  /** Sends an error in its turn, behind whatever the link is still owed. */
  public void refuse(Link link, Refusal refusal) {
    audience.tell(link, refusal.toMessage());
  }

  /** The link has closed. Its member keeps their seat for a while, and goes on racing. */
  public void dropped(Link link, long now) {
    touched |= audience.memberAt(link) != null;
    audience.remove(link, now);
    tick(now);
  }

  public void dealt(Lineup lineup, long now) {
    referee.dealt(lineup);
    tick(now);
  }

  /**
   * An update was not written. If a race is at stake, its audience is told once, as are latecomers.
   */
  public void storeFailed(RoomUpdate update, long now) {
    journal.failed(now);
    boolean recordLost = update instanceof RoomUpdate.Whole whole && !whole.ended().isEmpty();
    int race =
        recordLost ? scorebook.played() : referee.race() != null ? scorebook.played() + 1 : 0;
    if (race > warnedOfRace) {
      warnedOfRace = race;
      audience.tellAll(NOT_KEPT);
    }
  }

  /** Does whatever is due. Needed at {@link #nextTick}, and harmless at any other time. */
  public void tick(long now) {
    touched |= referee.advance(now);
    if (now >= roster.nextTick()) {
      roster.lapsed(now).forEach(member -> commands.dismiss(member, CloseCode.LEFT, now));
      referee.advance(now);
      touched = true;
    }
    if (touched || now >= audience.nextTick()) {
      publish(now);
    }
    if (touched || now >= journal.nextTick()) {
      journal.update(state(), referee.race(), now);
    }
    touched = false;
  }

  public long nextTick() {
    return Math.min(
        Math.min(referee.nextTick(), roster.nextTick()),
        Math.min(audience.nextTick(), journal.nextTick()));
  }

  /** Writes the steps that no checkpoint has taken yet, before the server stops. */
  public void checkpoint(long now) {
    journal.hasten(now);
    tick(now);
  }

  public RoomView view() {
    return view(audience.watcherCount());
  }

  /** Whether no link has joined. Bots do not count. */
  public boolean isDeserted() {
    return audience.isEmpty();
  }

  public boolean opensWithWatchKey(String key) {
    return Secrets.same(key, door.watchKey());
  }

  /** Whether someone has this very board to solve, so that a hint for it would be cheating. */
  public boolean isRacing(Board board) {
    Race race = referee.race();
    return race != null && race.racers().stream().anyMatch(racer -> racer.faces(board));
  }

  public Census takeCensus() {
    return referee.takeCensus();
  }

  public static Refusal notJoined() {
    return new Refusal(ErrorCode.NOT_JOINED, "Join the room first.");
  }

  private void publish(long now) {
    roster.review(now);
    if (referee.phase() == Phase.LOBBY && roster.isEveryoneReady()) {
      referee.start(now);
    }
    boolean recounted = audience.recount(now);
    RoomView view = view(audience.shownCount());
    if (recounted || !view.equals(shown)) {
      shown = view;
      audience.tellAll(new ServerMessage.RoomChanged(view));
    }
  }

  private RoomView view(int spectators) {
    return new RoomView(
        code,
        referee.phase(),
        roster.hostId(),
        door.lock() != null,
        lobby.setup().hasChosenBoard(),
        lobby.settings(),
        spectators,
        roster.members().stream().map(Member::view).toList(),
        scorebook.played(),
        scorebook.races());
  }

  private RoomState state() {
    Race race = referee.race();
    return new RoomState(
        lobby.setup(),
        door.lock(),
        roster.members().stream().map(Member::seat).toList(),
        roster.hostId(),
        roster.everSeated(),
        scorebook.races(),
        scorebook.isMatchOver(),
        race == null ? scorebook.last() : null,
        race == null ? null : race.state());
  }
}
