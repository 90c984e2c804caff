package fifteen.server.simulation;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Verifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What has been announced of one race. */
final class RaceLedger {
  RaceRecord record;
  boolean over;
  String winner;
  String champion;

  private final World world;
  private final Map<String, Outcome> outcomes = new HashMap<>();
  private ServerMessage.Go go;

  private boolean interrupted;
  private int firstArrivalMs;

  private record Outcome(Status status, Integer place, Integer timeMs) {}

  RaceLedger(World world) {
    this.world = world;
  }

  void started(ServerMessage.Go announced) {
    go = announced;
  }

  void finished(ServerMessage.Finished finished, boolean bot, Settings settings, long sentAt) {
    boolean byTime = settings.goal() == Goal.TIME;
    Check.that(
        outcomes.values().stream().noneMatch(was -> Objects.equals(was.place, finished.place())),
        "each place is given once, across restarts too",
        finished);
    Check.that(
        !byTime
            || outcomes.values().stream()
                .allMatch(was -> was.timeMs == null || was.timeMs <= finished.timeMs()),
        "places follow times",
        finished);
    Check.that(!bot || finished.lagMs() == null, "bots and ghosts have no credit", finished);
    world.timeline.announceOnce(finished.race(), "place " + finished.place());
    if (!bot && !interrupted && byTime) {
      world.timeline.mustBeTimely(finished, settings.lagCreditMs(), sentAt);
      int arrivalMs = finished.timeMs() + finished.lagMs();
      world.countIf(finished.lagMs() > 0, Event.FINISH_WITH_CREDIT);
      world.countIf(
          finished.place() == 2 && arrivalMs < firstArrivalMs, Event.WIN_BY_A_LATER_ARRIVAL);
      firstArrivalMs = arrivalMs;
    }
    announce(finished.player(), new Outcome(Status.FINISHED, finished.place(), finished.timeMs()));
  }

  void forfeited(String player) {
    announce(player, new Outcome(Status.FORFEIT, null, null));
  }

  void ended(String announcedWinner, String announcedChampion) {
    Check.that(!over, "a race ends once");
    over = true;
    winner = announcedWinner;
    champion = announcedChampion;
  }

  void resumed(RaceView race) {
    Check.that(race.over() || !over, "an ended race stays ended", race);
    interrupted |= race.interrupted();
    race.players().forEach(r -> mustKeep(r.id(), new Outcome(r.status(), r.place(), r.timeMs())));
    if (race.over() && !over) {
      RaceView.RacerView best = race.players().get(0);
      ended(best.place() == null ? null : best.id(), race.champion());
    }
  }

  void recorded(RaceRecord kept) {
    record = kept;
    Check.same(Verifier.faults(kept), List.of(), "each record verifies");
    kept.players().forEach(r -> mustKeep(r.id(), new Outcome(r.status(), r.place(), r.timeMs())));
    Check.that(kept.interrupted() || !interrupted, "a record says that it was interrupted");
    if (go != null) {
      Check.same(kept.boards(), go.boards(), "a record has the boards that were raced");
      Check.same(kept.players().size(), go.players().size(), "a record has every racer");
    }
    Integer winningMs = kept.players().get(0).timeMs();
    for (RaceRecord.RecordedRacer racer : kept.players()) {
      int steps = racer.times().length();
      Check.that(
          winningMs == null
              || kept.interrupted()
              || kept.settings().goal() == Goal.MOVES
              || steps == 0
              || racer.times().get(steps - 1)
                  <= winningMs
                      + Math.max(
                          kept.settings().graceSeconds() * 1000, kept.settings().lagCreditMs()),
          "no step counts after the grace, once the winner is known",
          kept);
    }
    world.count(Event.RECORD_VERIFIED);
    world.countIf(kept.settings().goal() == Goal.MOVES, Event.RACE_OF_FEWEST_MOVES);
    world.countIf(
        kept.players().stream().anyMatch(r -> r.handicap() != null && r.handicap().boards() > 1),
        Event.RACE_WITH_MORE_BOARDS);
    world.countIf(kept.interrupted(), Event.RACE_INTERRUPTED);
    world.countIf(kept.boards().boards().size() > 1, Event.RACE_OF_SEVERAL_BOARDS);
    world.countIf(
        kept.players().stream().anyMatch(r -> r.bot() && !r.ghost()), Event.RACE_WITH_BOTS);
    world.countIf(kept.players().stream().anyMatch(r -> r.ghost()), Event.RACE_WITH_GHOSTS);
  }

  private void announce(String player, Outcome outcome) {
    Check.that(outcomes.put(player, outcome) == null, "a racer's race ends once", player);
  }

  private void mustKeep(String player, Outcome found) {
    Check.same(
        found, outcomes.getOrDefault(player, found), "no announced finish or forfeit is lost");
  }
}
