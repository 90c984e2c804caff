package fifteen.server.simulation;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.record.RaceRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everything that was ever announced of a room's races. No later word or record may undo it. */
final class Ledger {
  final Seats seats;

  private final World world;
  private final Disk disk;
  private final Secrecy secrecy = new Secrecy();
  private final Map<String, RaceLedger> races = new LinkedHashMap<>();
  private final List<String> toBeKept = new ArrayList<>();
  private RaceLedger latest;
  private boolean warned;
  private boolean warningOwed;

  Ledger(World world, Disk disk) {
    this.world = world;
    this.disk = disk;
    seats = new Seats(world, this);
  }

  /** The room said this at {@code sentAt} or later. */
  void hear(ServerMessage message, long sentAt) {
    secrecy.hear(message, sentAt, world.time());
    if (message instanceof ServerMessage.Welcome welcome) {
      restarted(welcome.race());
      seats.see(welcome.room(), sentAt);
    } else if (message instanceof ServerMessage.RoomChanged changed) {
      seats.see(changed.room(), sentAt);
    } else if (message instanceof ServerMessage.Go go) {
      Check.that(!races.containsKey(go.race()), "a race starts once", go);
      latest = race(go.race());
      latest.started(go);
      world.timeline.mayHaveStarted(go.race(), world.time());
      warned = false;
    } else if (message instanceof ServerMessage.Finished finished) {
      world.count(Event.FINISH);
      race(finished.race())
          .finished(finished, seats.isBot(finished.player()), seats.settings(), sentAt);
    } else if (message instanceof ServerMessage.Forfeited forfeited) {
      world.count(Event.FORFEIT);
      race(forfeited.race()).forfeited(forfeited.player());
    } else if (message instanceof ServerMessage.Results results) {
      world.timeline.announceOnce(results.race(), "results");
      toBeKept.add(results.race());
      race(results.race()).ended(results.winner(), results.champion());
      boolean kept = record(results.race()).isPresent();
      world.countIf(!kept, Event.RACE_NOT_KEPT);
      warningOwed |= !kept && !warned;
    } else if (message instanceof ServerMessage.Notice) {
      warned = true;
      warningOwed = false;
    }
  }

  /** What anyone at all is sent, announced or not. */
  void overhear(ServerMessage message) {
    secrecy.overhear(message);
    if (message instanceof ServerMessage.Welcome welcome) {
      world.watchKey = welcome.watchKey();
    }
  }

  RaceLedger race(String id) {
    return races.computeIfAbsent(id, unused -> new RaceLedger(world));
  }

  /** The race's record if the disk has it, checked the first time that it is seen. */
  Optional<RaceRecord> record(String id) {
    RaceLedger race = race(id);
    if (race.record == null) {
      disk.record(id).ifPresent(race::recorded);
    }
    return Optional.ofNullable(race.record);
  }

  /** Once the disk has worked for long enough to catch up. */
  List<RaceRecord> records() {
    toBeKept.forEach(
        id ->
            Check.that(
                record(id).isPresent(), "an announced result is kept when the disk returns", id));
    return List.copyOf(races.keySet()).stream().flatMap(id -> record(id).stream()).toList();
  }

  /** Once every write is done. */
  void settled() {
    Check.that(!warningOwed, "players are told when a race is not kept");
  }

  private void restarted(RaceView found) {
    warningOwed = false;
    if (latest != null) {
      Check.that(found != null, "a race outlives a restart");
      Check.that(
          latest.over || latest.equals(races.get(found.id())), "the same race goes on", found);
    }
    if (found != null) {
      latest = race(found.id());
      latest.resumed(found);
    }
  }
}
