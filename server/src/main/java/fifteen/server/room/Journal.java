package fifteen.server.room;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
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

  private final String code;
  private final Roster roster;
  private final Effects effects;
  private final Map<String, Integer> writtenSeq = new HashMap<>();
  private final List<RaceRecord> ended = new ArrayList<>();
  private @Nullable RoomState written;
  private long revision;
  private boolean needsWhole = true;
  private long nextTick = Long.MAX_VALUE;

  Journal(String code, Roster roster, Effects effects, RandomGenerator random) {
    this.code = code;
    this.roster = roster;
    this.effects = effects;
    // Should the first write fail, no later one may seem to follow on from an earlier process's.
    revision = random.nextLong(Long.MAX_VALUE / 2);
  }

  void raceStarted() {
    needsWhole = true;
  }

  void raceEnded(RaceRecord record) {
    ended.add(record);
    needsWhole = true;
  }

  /** The store has missed an update, so only the whole room can bring it up to date. */
  void failed(long now) {
    needsWhole = true;
    nextTick = now + RETRY_MS;
  }

  /** Makes the next checkpoint due now, if one is planned at all. */
  void hasten(long now) {
    nextTick = nextTick == Long.MAX_VALUE ? nextTick : now;
  }

  long nextTick() {
    return nextTick;
  }

  /** Writes if the state has changed or a checkpoint is due. */
  void update(RoomState state, @Nullable Race race, long now) {
    boolean changed = !state.equals(written);
    if (!changed && now < nextTick) {
      return;
    }
    if (needsWhole) {
      writtenSeq.clear();
    }
    List<Racer> racers = race == null ? List.of() : race.racers();
    int elapsedMs = race == null ? 0 : race.elapsedMs(now);
    revision++;
    effects.store(
        needsWhole
            ? new RoomUpdate.Whole(
                revision,
                new SavedRoom(code, state, scripts(racers), newRuns(racers), elapsedMs),
                List.copyOf(ended),
                changed)
            : new RoomUpdate.Increment(
                revision, code, changed ? state : null, newRuns(racers), elapsedMs));
    written = state;
    needsWhole = false;
    ended.clear();
    // On the same beat in every room, so that one commit serves them all.
    nextTick =
        race == null ? Long.MAX_VALUE : (Math.floorDiv(now, CHECKPOINT_MS) + 1) * CHECKPOINT_MS;
  }

  private List<SavedRoom.Run> newRuns(List<Racer> racers) {
    var runs = new ArrayList<SavedRoom.Run>();
    for (Racer racer : racers) {
      int from = writtenSeq.getOrDefault(racer.id, 0);
      if (racer.seq() > from) {
        runs.add(new SavedRoom.Run(racer.id, racer.playedSince(from)));
        writtenSeq.put(racer.id, racer.seq());
      }
    }
    return runs;
  }

  private Map<String, Script> scripts(List<Racer> racers) {
    var scripts = new HashMap<String, Script>();
    roster.ghosts().forEach(member -> scripts.put(member.id, member.ghost));
    racers.stream()
        .filter(racer -> racer.script != null)
        .forEach(racer -> scripts.put(racer.id, racer.script));
    return scripts;
  }
}
