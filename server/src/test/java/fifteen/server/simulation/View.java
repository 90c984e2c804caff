package fifteen.server.simulation;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Status;
import fifteen.protocol.record.RaceRecord;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one socket knows, built from its messages alone. Each must follow on from the last. */
final class View {
  final Map<String, Lane> lanes = new HashMap<>();
  RoomView room;
  String you;
  String raceId;
  boolean racing;

  private final World world;
  private final Ledger ledger;

  View(World world, Ledger ledger) {
    this.world = world;
    this.ledger = ledger;
  }

  void hear(ServerMessage message) {
    if (message instanceof ServerMessage.Welcome welcome) {
      enter(welcome);
    } else if (room == null) {
      boolean slowDisk =
          message instanceof ServerMessage.Notice notice && notice.code().equals("slow_disk");
      Check.that(
          message instanceof ServerMessage.Failure || slowDisk,
          "strangers are told nothing",
          message);
    } else if (message instanceof ServerMessage.RoomChanged changed) {
      room = changed.room();
      Check.that(
          waitsForStart() || (room.phase() == Phase.RACING) == racing,
          "a race lasts from go to results");
    } else if (message instanceof ServerMessage.Go go) {
      Check.that(!racing, "one race runs at a time", go);
      raceId = go.race();
      racing = true;
      lanes.clear();
      go.players().forEach(id -> lanes.put(id, new Lane(go.boards())));
      for (var handicap :
          requireNonNullElse(go.handicaps(), List.<ServerMessage.Go.RacerHandicap>of())) {
        lanes.put(
            handicap.id(),
            new Lane(Handicap.courseOf(new Handicap(handicap.boards(), 0), go.boards())));
        world.countIf(handicap.id().equals(you) && go.elapsedMs() != null, Event.LATE_START);
      }
    } else if (message instanceof ServerMessage.Progress progress) {
      progress
          .players()
          .forEach(advance -> lane(progress.race(), advance.id()).advance(advance, hidesSteps()));
    } else if (message instanceof ServerMessage.Finished finished) {
      long before = lanes.values().stream().filter(lane -> lane.place != null).count();
      Check.same(finished.place(), (int) before + 1, "each place is given once, in order");
      lane(finished.race(), finished.player()).finish(finished);
    } else if (message instanceof ServerMessage.Forfeited forfeited) {
      lane(forfeited.race(), forfeited.player()).leave(Status.FORFEIT);
    } else if (message instanceof ServerMessage.Results results) {
      end(results);
    }
  }

  /** Whether the race runs, and this is a member whose handicap has yet to let them see it. */
  boolean waitsForStart() {
    return room.phase() == Phase.RACING
        && !racing
        && room.members().stream()
            .anyMatch(
                member ->
                    member.id().equals(you)
                        && member.handicap() != null
                        && member.handicap().delayMs() > 0);
  }

  boolean hidesSteps() {
    return room.settings().goal() == Goal.MOVES;
  }

  boolean isHost() {
    return you != null && you.equals(room.host());
  }

  /** {@code race} is what the server tells a new watcher, to whom bots' steps may come later. */
  void mustMatch(RaceView race) {
    if (waitsForStart()) {
      return;
    }
    world.count(Event.VIEW_COMPARED);
    Check.same(raceId, race == null ? null : race.id(), "every socket knows the latest race");
    if (race == null) {
      return;
    }
    Check.same(racing, !race.over(), "every socket knows whether the race is over");
    for (RaceView.RacerView racer : race.players()) {
      if (racing && hidesSteps()) {
        Check.that(
            racer.id().equals(you)
                || (racer.seq() == 0 && racer.place() == null && lanes.get(racer.id()).seq == 0),
            "with fewest moves, nobody learns another's steps before the results",
            racer);
      } else if (you == null || !racer.bot() || racer.status() != Status.RACING) {
        Check.same(
            lanes.get(racer.id()).state(), Lane.State.of(racer), "a socket's race is the server's");
      }
    }
  }

  private void enter(ServerMessage.Welcome welcome) {
    Check.that(room == null, "a socket is welcomed once");
    room = welcome.room();
    you = welcome.you();
    RaceView race = welcome.race();
    if (race != null) {
      raceId = race.id();
      racing = !race.over();
      race.players().forEach(racer -> lanes.put(racer.id(), new Lane(race.boards(), racer)));
      world.countIf(racing, Event.JOIN_DURING_RACE);
    }
  }

  private void end(ServerMessage.Results results) {
    Check.same(results.players().size(), lanes.size(), "results list every racer");
    Lane better = null;
    for (ServerMessage.Results.Standing row : results.players()) {
      Lane lane = lane(results.race(), row.id());
      if (lane.status == Status.RACING) {
        lane.leave(Status.UNFINISHED);
      }
      Check.same(
          Arrays.asList(row.status(), row.moves(), row.place(), row.timeMs()),
          Arrays.asList(lane.status, lane.seq, lane.place, lane.timeMs),
          "results agree with what the socket was told");
      Check.that(better == null || !beats(lane, better), "results are best first", results);
      better = lane;
    }
    ServerMessage.Results.Standing best = results.players().get(0);
    Check.same(results.winner(), best.place() == null ? null : best.id(), "place 1 is the winner");
    ledger.record(raceId).ifPresent(record -> record.players().forEach(this::mustHaveHeard));
    racing = false;
  }

  private void mustHaveHeard(RaceRecord.RecordedRacer racer) {
    Lane lane = lanes.get(racer.id());
    Check.same(
        lane.heard.toString(),
        racer.steps().letters().substring(lane.seq - lane.heard.length()),
        "the steps told are the steps recorded");
  }

  private static boolean beats(Lane lane, Lane other) {
    if (lane.place != null || other.place != null) {
      return other.place == null || (lane.place != null && lane.place < other.place);
    }
    if (lane.status != other.status) {
      return other.status == Status.FORFEIT;
    }
    return boardsLeft(lane) != boardsLeft(other)
        ? boardsLeft(lane) < boardsLeft(other)
        : lane.position.board().distance() < other.position.board().distance();
  }

  private static int boardsLeft(Lane lane) {
    return lane.position.course().boards().size() - lane.position.stage();
  }

  private Lane lane(String race, String player) {
    Check.that(racing && race.equals(raceId), "news is of the running race", race);
    return lanes.get(player);
  }
}
