package fifteen.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Script;
import fifteen.server.room.Attribution;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.form.Forms;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jdbi.v3.core.Handle;

/** Rooms and records for the store, which does not ask whether their steps are legal. */
final class Samples {
  private Samples() {}

  static Store open(Path data) {
    return new Store(data, InstantSource.system(), new SimpleMeterRegistry());
  }

  /** A second connection, as an operator's tool would have. */
  static Handle connect(Path data) {
    return Database.forMaintenance(Database.fileIn(data));
  }

  static int count(Path data, String table) {
    try (Handle db = connect(data)) {
      return db.select("SELECT count(*) FROM " + table).mapTo(int.class).one();
    }
  }

  static RoomState idle() {
    return Forms.readState(fixture("state-ended").getBytes(UTF_8));
  }

  static RoomState racing() {
    return Forms.readState(fixture("state-racing").getBytes(UTF_8));
  }

  static RoomState racingWithAWinner() {
    return Forms.readState(
        fixture("state-racing")
            .replaceFirst("\"racing\"", "\"finished\",\"place\":1")
            .getBytes(UTF_8));
  }

  static SavedRoom room(
      String code, RoomState state, Map<String, Script> scripts, List<SavedRoom.Run> runs) {
    return new SavedRoom(code, state, scripts, runs, 0);
  }

  static RoomUpdate whole(long revision, SavedRoom room, RaceRecord... ended) {
    return new RoomUpdate.Whole(revision, room, List.of(ended), true);
  }

  static RoomUpdate whole(long revision, String code, RoomState state, RaceRecord... ended) {
    return whole(revision, room(code, state, Map.of(), List.of()), ended);
  }

  /** The end of a race in which these racers were these people. */
  static RoomUpdate ended(RaceRecord record, Map<String, String> people, boolean chosenBoard) {
    var attribution = new Attribution(record.id(), people, null, null, chosenBoard, false);
    return new RoomUpdate.Whole(
        1, room("ROOM", idle(), Map.of(), List.of()), List.of(record), List.of(attribution), true);
  }

  static RoomUpdate increment(long revision, String code, RoomState state, SavedRoom.Run... runs) {
    return new RoomUpdate.Increment(revision, code, state, List.of(runs), 0);
  }

  /** Random, so that it packs no better than real steps do. */
  static Script script(int length, int seed) {
    var random = new Random(seed);
    var letters = new StringBuilder();
    var times = new int[length];
    for (int i = 0; i < length; i++) {
      letters.append("UDLR".charAt(random.nextInt(4)));
      times[i] = (i == 0 ? 0 : times[i - 1]) + random.nextInt(60);
    }
    return new Script(new Steps(letters.toString()), times);
  }

  /** Racer {@code p0} takes the first number of steps, and so on. */
  static RaceRecord record(String id, int... steps) {
    var racers = new ArrayList<RecordedRacer>();
    for (int i = 0; i < steps.length; i++) {
      Script played = script(steps[i], i);
      racers.add(
          new RecordedRacer(
              "p" + i,
              new Name("Racer " + i),
              Status.UNFINISHED,
              null,
              null,
              played.steps(),
              played.times(),
              false,
              false));
    }
    var seed = new Seed("friday");
    return new RaceRecord(
        RaceRecord.VERSION,
        id,
        "2027-01-08T19:30:00Z",
        seed,
        Settings.DEFAULT,
        Settings.DEFAULT.course(seed),
        false,
        racers);
  }

  /** A record of about five pieces. */
  static RaceRecord large(String id) {
    return record(id, 100_000, 100_000);
  }

  static RaceRecord readWhole(Store store, String id) throws IOException {
    return RecordCodec.read(store.race(id).orElseThrow().json());
  }

  /** Makes the database itself fail every change of that room's row. */
  static void failWritesOf(Handle db, String code) {
    for (String change : List.of("INSERT", "UPDATE", "DELETE")) {
      db.execute(
          "CREATE TRIGGER fail_%s BEFORE %1$s ON rooms WHEN %s.code = '%s' BEGIN SELECT RAISE(FAIL, 'broken'); END"
              .formatted(change, change.equals("DELETE") ? "old" : "new", code));
    }
  }

  static void stopFailing(Handle db) {
    List.of("INSERT", "UPDATE", "DELETE")
        .forEach(change -> db.execute("DROP TRIGGER fail_" + change));
  }

  private static String fixture(String name) {
    try {
      return Files.readString(Path.of("src/test/resources/forms/1/" + name + ".json"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
