package fifteen.server.race;

import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Ranking;
import fifteen.server.race.RaceEvent.Rejected.Reason;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A race under way. Each call returns what happened, in order; after {@code Ended}, none may
 * follow.
 */
public final class Race {
  private static final Comparator<Racer> BEST_FIRST =
      Ranking.bestFirst(Racer::place, Racer::status, Racer::position);

  private final Rules rules;
  private final List<Racer> racers;
  private final Map<String, Racer> byId = new HashMap<>();
  private final ScriptedSteps scripted;

  /** Those who have solved and have no place yet, best first. */
  private final List<Racer> unplaced = new ArrayList<>();

  private int placesGiven;
  private int endsAtMs;
  private long stepsHeld;

  /** The racers may be new, or restored from part of the way through. */
  public Race(Rules rules, List<Racer> racers) {
    this.rules = rules;
    this.racers = List.copyOf(racers);
    scripted = new ScriptedSteps(racers);
    endsAtMs = rules.ending().limitMs();
    for (Racer racer : racers) {
      byId.put(racer.id(), racer);
      stepsHeld +=
          racer.seq()
              + (racer.entrant() instanceof Entrant.Scripted bot ? bot.script().length() : 0);
      if (racer.place() != null) {
        countFinish(racer);
      }
    }
  }

  public List<Racer> racers() {
    return racers;
  }

  public @Nullable Racer racer(String id) {
    return byId.get(id);
  }

  public Visibility visibility() {
    return rules.visibility();
  }

  /** The steps in memory, played or scripted. */
  public long stepsHeld() {
    return stepsHeld;
  }

  /** The race's clock, which stops at the end. */
  public int clockAt(int nowMs) {
    return Math.min(nowMs, endsAtMs);
  }

  /** Plays a person's batch. {@code seq} is the number of their steps before it. */
  public List<RaceEvent> move(Racer racer, int seq, Steps steps, int nowMs) {
    var events = new ArrayList<RaceEvent>(1);
    play(racer, seq, steps, nowMs, events);
    return events;
  }

  public List<RaceEvent> forfeit(Racer racer) {
    racer.retire(Status.FORFEIT);
    return List.of(new RaceEvent.Forfeited(racer));
  }

  /** Does all that is due: the steps of bots and ghosts, places, and the end. */
  public List<RaceEvent> advance(int nowMs) {
    var events = new ArrayList<RaceEvent>();
    givePlaces(events);
    while (scripted.nextMs() <= clockAt(nowMs)) {
      scripted.playNext(due -> play(due.racer(), due.seq(), due.step(), due.atMs(), events));
      givePlaces(events);
    }
    if (nowMs >= endsAtMs || !anyoneCanMove()) {
      events.addAll(stop());
    }
    return events;
  }

  /** When {@link #advance} next has something to do. */
  public int nextDueMs() {
    return Math.min(endsAtMs, scripted.nextMs());
  }

  /** Ends the race for those still solving, and ranks everyone. */
  public List<RaceEvent> stop() {
    var events = new ArrayList<RaceEvent>();
    givePlaces(events);
    racers.stream().filter(Racer::isSolving).forEach(racer -> racer.retire(Status.UNFINISHED));
    events.add(new RaceEvent.Ended(racers.stream().sorted(BEST_FIRST).toList()));
    return events;
  }

  private void play(Racer racer, int seq, Steps steps, int atMs, List<RaceEvent> events) {
    int before = racer.seq();
    Racer.Outcome outcome = racer.play(seq, steps, atMs);
    boolean isPerson = racer.entrant() instanceof Entrant.Person;
    switch (outcome) {
      case MOVED -> moved(racer, racer.seq() - before, atMs, events);
      case ILLEGAL -> events.addAll(isPerson ? reject(racer, Reason.ILLEGAL_STEP) : forfeit(racer));
      case OUT_OF_SYNC -> events.addAll(reject(racer, Reason.OUT_OF_SYNC));
      case TOO_MANY_STEPS -> events.addAll(forfeit(racer));
      case NOTHING_NEW -> {}
    }
  }

  private void moved(Racer racer, int steps, int arrivedMs, List<RaceEvent> events) {
    stepsHeld += steps;
    events.add(new RaceEvent.Moved(racer, steps, arrivedMs));
    if (racer.position().isFinished()) {
      unplaced.add(racer);
      unplaced.sort(rules.ranking());
      events.add(new RaceEvent.Solved(racer));
    }
  }

  private void givePlaces(List<RaceEvent> events) {
    while (!unplaced.isEmpty()) {
      Racer racer = unplaced.remove(0);
      countFinish(racer);
      racer.finish(placesGiven);
      events.add(new RaceEvent.Placed(racer, placesGiven, racer.lastStepMs()));
    }
  }

  private void countFinish(Racer racer) {
    placesGiven++;
    endsAtMs = Math.min(endsAtMs, rules.ending().afterFinishAt(racer.lastStepMs()));
  }

  private boolean anyoneCanMove() {
    for (Racer racer : racers) {
      if (racer.canMove()) {
        return true;
      }
    }
    return false;
  }

  private static List<RaceEvent> reject(Racer racer, Reason reason) {
    return List.of(new RaceEvent.Rejected(racer, reason));
  }
}
