package fifteen.server.simulation;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Counts races and steps from what a room stores, to hold the hub's metrics against. */
final class Books {
  private final MeterRegistry meters;
  private final Set<String> races = new HashSet<>();
  private final int racesResumed;
  private final long stepsResumed;
  private final Set<String> ended = new HashSet<>();
  private long stepsEnded;
  private long stepsRunning;
  private long stepsScripted;
  private long stepsUnwritten;

  Books(Optional<SavedRoom> resumed, MeterRegistry meters) {
    this.meters = meters;
    resumed.map(room -> room.state().running()).ifPresent(running -> races.add(running.id()));
    racesResumed = races.size();
    stepsResumed = resumed.map(room -> stepsIn(room.runs())).orElse(0L);
  }

  static List<String> racesIn(RoomUpdate.Whole whole) {
    return Stream.concat(
            whole.ended().stream().map(RaceRecord::id),
            Stream.ofNullable(whole.room().state().running()).map(RoomState.Running::id))
        .toList();
  }

  void stored(RoomUpdate update) {
    if (update instanceof RoomUpdate.Whole whole) {
      races.addAll(racesIn(whole));

      stepsEnded +=
          whole.ended().stream()
              .filter(record -> ended.add(record.id()))
              .flatMap(record -> record.players().stream())
              .mapToLong(racer -> racer.steps().length())
              .sum();
      stepsRunning = stepsIn(whole.room().runs());
      stepsScripted = whole.room().scripts().values().stream().mapToLong(Script::length).sum();
    } else if (update instanceof RoomUpdate.Increment increment) {
      stepsRunning += stepsIn(increment.runs());
    }
  }

  /** A record that the disk has failed to take may stay in memory. */
  void writeFailed() {
    stepsUnwritten = stepsEnded;
  }

  /** Right after a checkpoint, when the store has been given every step. */
  void audit(long roomBytes) {
    Check.same(
        Stream.of("races.started", "races.ended", "steps")
            .map(name -> (long) meters.counter("fifteen." + name).count())
            .toList(),
        List.of(
            (long) races.size() - racesResumed,
            (long) ended.size(),
            stepsEnded + stepsRunning - stepsResumed),
        "the metrics add up");
    Check.that(roomBytes >= 5 * stepsRunning, "a race's steps are counted as held", roomBytes);
    Check.that(
        roomBytes <= 500_000 + 13 * (stepsRunning + stepsScripted) + 8 * stepsUnwritten,
        "an ended race holds no steps",
        roomBytes);
  }

  private static long stepsIn(List<SavedRoom.Run> runs) {
    return runs.stream().mapToLong(run -> run.played().length()).sum();
  }
}
