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

/** A race under way. Each call returns what happened, in order. None may follow {@code Ended}. */
public final class Race {
  private static final Comparator<Racer> BEST_FIRST =
      Ranking.bestFirst(Racer::place, Racer::status, Racer::position);

  private final Rules rules;
  private final List<Racer> racers;
  private final Map<String, Racer> byId = new HashMap<>();
  private final ScriptedSteps scripted;
  private final Timekeeper timekeeper;

  /** Those who have solved but could still be beaten, best first. */
  private final List<Racer> unplaced = new ArrayList<>();

  private int placesGiven;
  private int lastPlacedMs;
  private int endsAtMs;

  public Race(Rules rules, List<Racer> racers) {
    this.rules = rules;
    this.racers = List.copyOf(racers);
    racers.forEach(racer -> byId.put(racer.id(), racer));
    scripted = new ScriptedSteps(racers);
    timekeeper = new Timekeeper(this.racers, rules.lagCreditMs());
    endsAtMs = rules.ending().limitMs();
  }

  /** A race after a restart. It gives no place until five seconds after {@link #serverCameBack}. */
  public static Race restored(Rules rules, List<Racer> racers) {
    var race = new Race(rules, racers);
    race.timekeeper.serverWentDown();
    for (Racer racer : racers) {

      if (racer.place() != null) {
        race.countFinish(racer);
      } else if (racer.position().isFinished()) {
        race.awaitPlace(racer);
      }
    }
    return race;
  }

  public void serverCameBack(int nowMs) {
    timekeeper.serverCameBack(nowMs);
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

  public boolean hasWinner() {
    return placesGiven > 0;
  }

  /** The race's clock, which stops at the end. */
  public int clockAt(int nowMs) {
    return Math.min(nowMs, endsAtMs);
  }

  /**
   * Notes a person's round trip. It counts if it comes before their first step and the first
   * finish.
   */
  public void measured(String id, int roundTripMs) {
    Racer racer = byId.get(id);
    if (racer != null && unplaced.isEmpty() && !hasWinner()) {
      racer.measured(roundTripMs);
    }
  }

  /**
   * Plays a person's batch, unless it was taken after the end.
   *
   * @param seq the number of their steps before it
   * @param ownMs their own clock at its last step
   */
  public List<RaceEvent> move(
      Racer racer, int seq, Steps steps, @Nullable Integer ownMs, int nowMs) {
    Integer trustedMs = timekeeper.trustsOwnClocks(nowMs) ? ownMs : null;
    int lagMs = timekeeper.lagOf(racer, nowMs);
    int claimedMs = trustedMs == null ? nowMs - lagMs : Math.min(trustedMs, nowMs);
    // No time may come before the racer's last step, or undo a place that has been given.
    int timeMs = Math.max(claimedMs, Math.max(racer.lastStepMs(), lastPlacedMs));
    var events = new ArrayList<RaceEvent>(1);
    if (timeMs < endsAtMs && play(racer, seq, steps, timeMs, events) && trustedMs == null) {
      racer.fixLag(lagMs);
    }
    return events;
  }

  public List<RaceEvent> forfeit(Racer racer) {
    racer.retire(Status.FORFEIT);
    return List.of(new RaceEvent.Forfeited(racer));
  }

  /** Does all that is due: the steps of bots and ghosts, places, and the end. */
  public List<RaceEvent> advance(int nowMs) {
    var events = new ArrayList<RaceEvent>();
    // Places and scripted steps are taken in order of time, since a place can end the race.
    givePlaces(Math.min(nowMs, scripted.nextMs() - 1), events);
    while (scripted.nextMs() <= clockAt(nowMs)) {
      scripted.playNext(due -> play(due.racer(), due.seq(), due.step(), due.atMs(), events));
      givePlaces(Math.min(nowMs, scripted.nextMs() - 1), events);
    }
    givePlaces(nowMs, events);
    boolean timeIsUp = nowMs >= endsAtMs && nowMs >= timekeeper.settledAt(endsAtMs);
    boolean nothingIsHeld =
        unplaced.isEmpty() || (rules.ending().placesAtEnd() && !timekeeper.trustsOwnClocks(nowMs));
    if (timeIsUp || (nothingIsHeld && !anyoneCanMove())) {
      events.addAll(stop());
    }
    return events;
  }

  /** When {@link #advance} next has something to do. */
  public int nextDueMs() {
    int awaitedMs =
        unplaced.isEmpty() ? endsAtMs : Math.min(endsAtMs, unplaced.get(0).lastStepMs());
    int settledMs =
        timekeeper.settledAt(
            rules.ending().placesAtEnd() && anyoneCanMove() ? endsAtMs : awaitedMs);
    return scripted.nextMs() <= endsAtMs ? Math.min(settledMs, scripted.nextMs()) : settledMs;
  }

  /** Ends the race as of now. While a finish is held, steps that are on their way still count. */
  public List<RaceEvent> stopAt(int nowMs) {
    endsAtMs = Math.min(endsAtMs, nowMs);
    return unplaced.isEmpty() ? stop() : List.of();
  }

  /** Places those who have solved, ends the race for the rest, and ranks everyone. */
  public List<RaceEvent> stop() {
    var events = new ArrayList<RaceEvent>();
    while (!unplaced.isEmpty()) {
      placeNext(events);
    }
    racers.stream().filter(Racer::isSolving).forEach(racer -> racer.retire(Status.UNFINISHED));
    events.add(new RaceEvent.Ended(racers.stream().sorted(BEST_FIRST).toList()));
    return events;
  }

  /** True if the racer moved. */
  private boolean play(Racer racer, int seq, Steps steps, int timeMs, List<RaceEvent> events) {
    int before = racer.seq();
    boolean isHuman = racer.entrant() instanceof Entrant.Human;
    switch (racer.play(seq, steps, timeMs)) {
      case MOVED -> moved(racer, racer.seq() - before, events);
      case ILLEGAL -> events.addAll(isHuman ? reject(racer, Reason.ILLEGAL_STEP) : forfeit(racer));
      case OUT_OF_SYNC -> events.addAll(reject(racer, Reason.OUT_OF_SYNC));
      case TOO_MANY_STEPS -> events.addAll(forfeit(racer));
      case NOTHING_NEW -> {}
    }
    return racer.seq() > before;
  }

  private void moved(Racer racer, int steps, List<RaceEvent> events) {

    events.add(new RaceEvent.Moved(racer, steps));
    if (racer.position().isFinished()) {
      awaitPlace(racer);
      // After an outage, the grace waits for the true winner.
      if (!timekeeper.trustsOwnClocks(racer.lastStepMs())) {
        endsAtMs = Math.min(endsAtMs, rules.ending().afterFinishAt(racer.lastStepMs()));
      }
      events.add(new RaceEvent.Solved(racer));
    } else if (racer.entrant() instanceof Entrant.Ghost ghost
        && ghost.forfeits()
        && !racer.canMove()) {
      events.addAll(forfeit(racer));
    }
  }

  private void awaitPlace(Racer racer) {
    unplaced.add(racer);
    unplaced.sort(rules.ranking());
  }

  private void givePlaces(int nowMs, List<RaceEvent> events) {
    while (!unplaced.isEmpty()
        && !rules.ending().placesAtEnd()
        && nowMs >= timekeeper.settledAt(unplaced.get(0).lastStepMs())) {
      placeNext(events);
    }
  }

  private void placeNext(List<RaceEvent> events) {
    Racer racer = unplaced.remove(0);
    countFinish(racer);
    racer.finish(placesGiven);
    events.add(new RaceEvent.Placed(racer, placesGiven, racer.lastStepMs()));
  }

  private void countFinish(Racer racer) {
    placesGiven++;
    lastPlacedMs = Math.max(lastPlacedMs, racer.lastStepMs());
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
