package fifteen.server.room;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
import fifteen.server.race.Entrant;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Decides what of a room is written, and when. Seats, settings and finishes are written before they
 * are announced. Plain steps follow every two seconds, since their racers can send them again.
 */
final class Journal {
  private static final int CHECKPOINT_MS = 2_000;
  private static final int RETRY_MS = 10_000;
  private static final int MAX_UNWRITTEN_RECORDS = 20;

  private final String code;
  private final Lobby lobby;
  private final Effects effects;
  private final Map<String, Integer> writtenSeq = new HashMap<>();
  private final List<RaceRecord> ended = new ArrayList<>();
  private final List<Attribution> attributions = new ArrayList<>();
  private final List<RoomUpdate.Whole> unconfirmed = new ArrayList<>();
  private long unwrittenBytes;
  private @Nullable RoomState written;
  private long revision;
  private boolean needsWhole = true;
  private long writeAt = Long.MAX_VALUE;
  private boolean updateIsDue = true;

  Journal(String code, Lobby lobby, Effects effects, RandomGenerator random) {
    this.code = code;
    this.lobby = lobby;
    this.effects = effects;
    // If the first write fails, no later one may seem to follow on from an earlier process's.
    revision = random.nextLong(Long.MAX_VALUE / 2);
  }

  void note(RaceEvent event) {
    updateIsDue |= event instanceof RaceEvent.Lasting;
    needsWhole |= event instanceof RaceEvent.Started || event instanceof RaceEvent.Ended;
  }

  void keep(RaceRecord record, Attribution attribution) {
    ended.add(record);
    attributions.add(attribution);
    effects.recorded(record);
  }

  void updateSoon() {
    updateIsDue = true;
  }

  /** Makes the next update a whole and urgent one. */
  void forgetWritten() {
    written = null;
    needsWhole = true;
    updateIsDue = true;
  }

  /** The memory held by records that wait for the disk to work again. */
  long unwrittenBytes() {
    return unwrittenBytes;
  }

  void stored(RoomUpdate.Whole update) {
    unconfirmed.removeIf(sent -> sent.revision() == update.revision());
    unwrittenBytes = ended.isEmpty() ? 0 : unwrittenBytes;
  }

  /**
   * The store has missed an update, so only the whole room can bring it up to date. That takes
   * every record not known to be stored, or it could replace a race whose record is still to fail.
   */
  void failed(long now) {
    for (RoomUpdate.Whole sent : unconfirmed) {
      ended.addAll(sent.ended());
      attributions.addAll(sent.attributions());
    }
    unconfirmed.clear();
    int excess = Math.max(0, ended.size() - MAX_UNWRITTEN_RECORDS);
    ended.subList(0, excess).clear();
    attributions.subList(0, excess).clear();
    unwrittenBytes = ended.stream().mapToLong(Footprint::of).sum();
    needsWhole = true;
    writeAt = now + RETRY_MS;
  }

  /** Makes the next checkpoint due now, if one is planned at all. */
  void checkpoint(long now) {
    writeAt = writeAt == Long.MAX_VALUE ? writeAt : now;
  }

  long nextTick() {
    return updateIsDue ? Long.MIN_VALUE : writeAt;
  }

  /** Writes if the state has changed or a checkpoint is due. */
  void update(RoomState state, @Nullable LiveRace live, long now) {
    updateIsDue = false;
    boolean changed = !state.equals(written);
    if (!changed && now < writeAt) {
      return;
    }
    if (needsWhole) {
      writtenSeq.clear();
    }
    List<Racer> racers = live == null ? List.of() : live.race().racers();
    int elapsedMs = live == null ? 0 : live.elapsedMs(now);
    revision++;
    RoomUpdate update =
        needsWhole
            ? new RoomUpdate.Whole(
                revision,
                new SavedRoom(code, state, scripts(racers), newRuns(racers), elapsedMs),
                List.copyOf(ended),
                List.copyOf(attributions),
                changed)
            : new RoomUpdate.Increment(
                revision, code, changed ? state : null, newRuns(racers), elapsedMs);
    if (update instanceof RoomUpdate.Whole whole && !ended.isEmpty()) {
      unconfirmed.add(whole);
    }
    effects.store(update);
    written = state;
    needsWhole = false;
    ended.clear();
    attributions.clear();
    // Every room checkpoints at the same moments, so that one commit serves them all.
    writeAt =
        live == null ? Long.MAX_VALUE : (Math.floorDiv(now, CHECKPOINT_MS) + 1) * CHECKPOINT_MS;
  }

  private List<SavedRoom.Run> newRuns(List<Racer> racers) {
    var runs = new ArrayList<SavedRoom.Run>();
    for (Racer racer : racers) {
      int from = writtenSeq.getOrDefault(racer.id(), 0);
      if (racer.seq() > from) {
        runs.add(new SavedRoom.Run(racer.id(), racer.playedSince(from)));
        writtenSeq.put(racer.id(), racer.seq());
      }
    }
    return runs;
  }

  private Map<String, Script> scripts(List<Racer> racers) {
    var scripts = new HashMap<String, Script>();
    lobby.ghosts().forEach(ghost -> scripts.put(ghost.id(), ghost.script()));
    for (Racer racer : racers) {
      if (racer.entrant() instanceof Entrant.Scripted scripted) {
        scripts.put(racer.id(), scripted.script());
      }
    }
    return scripts;
  }
}
