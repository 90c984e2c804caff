package fifteen.server.store;

import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.increment;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.room;
import static fifteen.server.store.Samples.script;
import static fifteen.server.store.Samples.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoomTablesTest extends OnBothDatabases {

  @ParameterizedTest
  @ValueSource(ints = {100, 50_000})
  void roomsShareAScriptUntilTheLastOneGoes(int steps) {
    try (Store store = data.open();
        Handle db = data.connect()) {
      store.save(whole(1, withGhost("A", steps))).join();
      data.refuse(db, "INSERT", "scripts", "TRUE");
      assertThat(store.save(whole(1, withGhost("B", steps))).join()).isTrue();
      assertThat(store.save(whole(2, withGhost("A", steps))).join()).isTrue();
    }
    try (Store store = data.open()) {
      List<SavedRoom> rooms = store.rooms();
      assertThat(rooms).containsExactlyInAnyOrder(withGhost("A", steps), withGhost("B", steps));
      assertThat(rooms.get(0).scripts().get("m1")).isSameAs(rooms.get(1).scripts().get("m1"));

      store.save(whole(3, "A", idle())).join();
      assertThat(data.count("scripts")).isOne();
      store.forgetRoom("B");
      await().until(() -> data.count("scripts") == 0);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 30_000})
  void stepsCountOnlyWithTheirUpdate(int steps) {
    List<SavedRoom.Run> runs =
        IntStream.range(0, 4).mapToObj(n -> new SavedRoom.Run("m1", script(steps, n))).toList();
    try (Store store = data.open();
        Handle db = data.connect()) {
      store.save(whole(1, room("A", racing(), Map.of(), runs))).join();
      store.save(whole(2, room("A", racing(), Map.of(), runs.subList(0, 1)))).join();
      assertThat(store.save(increment(3, "A", null, runs.get(1), runs.get(2))).join()).isTrue();
      assertThat(store.save(increment(5, "A", null, runs.get(3))).join()).as("skips one").isFalse();
      // What a kill would leave of a large increment, and of a large whole.
      db.execute(
          "INSERT INTO room_runs (code, generation, revision, runs) SELECT code, generation, 4, runs FROM room_runs");
      db.execute(
          "INSERT INTO room_runs (code, generation, revision, runs) SELECT code, generation + 1, 1, runs FROM room_runs");
      assertThat(store.rooms()).containsExactly(room("A", racing(), Map.of(), runs.subList(0, 3)));
    }
  }

  @Test
  void whatAKillLeftHalfWrittenGoesAtTheStart() {
    data.open().close();
    try (Handle db = data.connect()) {
      db.execute("INSERT INTO race_pieces VALUES ('r', 1, ?)", new byte[1]);
      db.execute("INSERT INTO room_runs VALUES (1, 'A', 0, 0, ?)", new byte[1]);
      db.execute("INSERT INTO room_scripts VALUES ('B', 0, 'm1', 'd')");
      db.execute("INSERT INTO scripts VALUES ('d', ?)", new byte[1]);
      data.abandonParts(db);
    }
    data.open().close();
    assertThat(List.of("race_pieces", "room_runs", "room_scripts", "scripts"))
        .allMatch(table -> data.count(table) == 0);
  }

  @Test
  void oneRoomsFailingWriteFailsNoOther() {
    try (Store store = data.open();
        Handle db = data.connect()) {
      data.refuse(db, "INSERT", "rooms", "new.code = 'C'");
      List<RoomUpdate> updates =
          Stream.of("A", "B", "C", "D", "E").map(code -> whole(1, code, idle())).toList();
      // Holds the writer, so that they queue up for one transaction.
      data.holdWriter(db);
      var outcomes = updates.stream().map(store::save).toList();
      db.execute("ROLLBACK");
      assertThat(outcomes)
          .map(CompletableFuture::join)
          .containsExactly(true, true, false, true, true);
      assertThat(store.rooms()).map(SavedRoom::code).containsExactlyInAnyOrder("A", "B", "D", "E");
    }
  }

  @Test
  void aDamagedRoomDoesNotKeepTheOthersShut() {
    try (Store store = data.open();
        Handle db = data.connect()) {
      store.save(whole(1, withGhost("A", 10))).join();
      store.save(whole(1, "B", idle())).join();
      store.save(whole(1, "C", idle())).join();
      db.execute("DELETE FROM scripts");
      db.execute("UPDATE room_states SET state = ? WHERE code = 'B'", new byte[] {'{'});
      assertThat(store.rooms()).map(SavedRoom::code).containsExactly("C");
    }
  }

  private static SavedRoom withGhost(String code, int steps) {
    return room(code, idle(), Map.of("m1", script(steps, 1)), List.of());
  }
}
