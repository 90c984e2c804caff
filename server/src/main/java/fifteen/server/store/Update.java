package fifteen.server.store;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
import fifteen.server.room.Attribution;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** A room's update, as the store sees it: how large it is, how much it matters, and its SQL. */
record Update(RoomUpdate update, Instant at) {
  /** Beyond this, encoding would delay other rooms' writes by more than a few milliseconds. */
  private static final int MAX_SMALL_STEPS = 10_000;

  /** A larger result could use up the reserve that the other rooms' results need. */
  private static final int MAX_RESERVE_STEPS = 100_000;

  String code() {
    return update instanceof RoomUpdate.Whole whole
        ? whole.room().code()
        : ((RoomUpdate.Increment) update).code();
  }

  /** Whether it ends a race or has a racer with a place. */
  boolean hasResult() {
    RoomState state = update.state();
    RoomState.Running race = state == null ? null : state.running();
    return !ended().isEmpty()
        || (race != null && race.entries().stream().anyMatch(entry -> entry.place() != null));
  }

  boolean isLarge() {
    int scripted =
        update instanceof RoomUpdate.Whole whole
            ? whole.room().scripts().values().stream().mapToInt(Script::length).sum()
            : 0;
    return playedSteps() + scripted + stateSize() > MAX_SMALL_STEPS;
  }

  /** The state's tiles and the letters of its names, each about as slow to encode as a step. */
  private long stateSize() {
    RoomState state = update.state();
    if (state == null) {
      return 0;
    }
    RoomState.Running running = state.running();
    RaceView last = state.lastRace();
    long boards =
        running != null
            ? running.course().boards().size()
            : last != null ? last.boards().boards().size() + last.players().size() : 0;
    return boards * state.setup().settings().size().cells()
        + state.seats().stream().mapToLong(seat -> seat.name().text().length()).sum();
  }

  WriteQueue.Kind kind() {
    return hasResult() && playedSteps() <= MAX_RESERVE_STEPS
        ? WriteQueue.Kind.RESULT
        : WriteQueue.Kind.UPDATE;
  }

  /**
   * Writes the bulk through {@code writer}, and returns the small write that makes it all count.
   */
  WriteQueue.Write pack(Writer writer) {
    if (!(update instanceof RoomUpdate.Whole whole)) {
      var increment = (RoomUpdate.Increment) update;
      RoomState state = increment.state();
      WriteQueue.Write room = RoomTables.packIncrement(writer, increment);
      return db -> {
        boolean follows = room.apply(db);
        if (follows && state != null) {
          ClubWrites.noteState(db, state);
        }
        return follows;
      };
    }
    var last = new ArrayList<Consumer<Handle>>();
    whole.ended().forEach(record -> last.add(RaceTables.pack(writer, record, at)));
    for (Attribution attribution : whole.attributions()) {
      whole.ended().stream()
          .filter(record -> record.id().equals(attribution.race()))
          .forEach(record -> last.add(db -> attribute(db, record, attribution)));
    }
    last.add(db -> ClubWrites.noteState(db, whole.room().state()));
    last.add(RoomTables.packWhole(writer, whole.revision(), whole.room()));
    return db -> {
      last.forEach(part -> part.accept(db));
      return true;
    };
  }

  /** Deletes what {@link #pack} wrote before it failed. */
  void discard(Handle db) {
    ended().forEach(record -> RaceTables.deletePieces(db, record.id(), Integer.MAX_VALUE));
    RoomTables.deleteUnused(db, code());
  }

  /** Deletes what killed processes left of their updates. */
  static void deleteUnfinished(Handle db) {
    RaceTables.deleteUnfinished(db);
    RoomTables.deleteUnfinished(db);
  }

  private static void attribute(Handle db, RaceRecord record, Attribution attribution) {
    if (attribution.club() != null
        || !attribution.people().isEmpty()
        || record.players().stream().anyMatch(RaceRecord.RecordedRacer::ghost)) {
      Dialect.of(db).share(db);
    }
    PersonRaces.add(db, record, attribution);
    ClubWrites.addRace(db, record, attribution);
  }

  private List<RaceRecord> ended() {
    return update instanceof RoomUpdate.Whole whole ? whole.ended() : List.of();
  }

  private long playedSteps() {
    List<SavedRoom.Run> runs =
        update instanceof RoomUpdate.Whole whole
            ? whole.room().runs()
            : ((RoomUpdate.Increment) update).runs();
    return runs.stream().mapToLong(run -> run.played().length()).sum()
        + ended().stream()
            .flatMap(record -> record.players().stream())
            .mapToLong(racer -> racer.steps().length())
            .sum();
  }
}
