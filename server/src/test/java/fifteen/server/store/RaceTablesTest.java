package fifteen.server.store;

import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.increment;
import static fifteen.server.store.Samples.large;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.readWhole;
import static fifteen.server.store.Samples.record;
import static fifteen.server.store.Samples.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import fifteen.server.room.RoomUpdate;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RaceTablesTest extends OnBothDatabases {

  @Test
  void aLargeRecordComesBackWholeFromItsPieces() throws IOException {
    RaceRecord record = large("big");
    try (Store store = data.open();
        Handle db = data.connect()) {
      assertThat(store.save(whole(1, "ROOM", idle(), record)).join()).isTrue();
      assertThat(readWhole(store, "big")).isEqualTo(record);
      assertThat(store.race("big").orElseThrow().record(2, 200_000)).isEqualTo(record);
      assertThat(db.select("SELECT length(bytes) FROM race_pieces").mapTo(int.class).list())
          .hasSizeGreaterThan(2)
          .allMatch(size -> size <= RaceTables.PIECE_BYTES);
    }
  }

  @ParameterizedTest
  @CsvSource({"9, 100, p0 p2 p3 p4", "2, 100, p0 p2", "9, 30, p0 p2", "9, 59, p0 p2", "9, 9, ''"})
  void onlyTheBestRacersThatFitAreRead(int maxRacers, int maxSteps, String expected) {
    try (Store store = data.open()) {
      store.save(whole(1, "ROOM", idle(), record("r", 10, 0, 20, 30, 1))).join();
      assertThat(store.race("r").orElseThrow().record(maxRacers, maxSteps).players())
          .map(RecordedRacer::id)
          .containsExactly(expected.isEmpty() ? new String[0] : expected.split(" "));
    }
  }

  @Test
  void openStreamsHoldNothingAndNoticeADeletion() throws IOException {
    RaceRecord record = large("big");
    try (Store store = data.open()) {
      store.save(whole(1, "ROOM", idle(), record)).join();
      StoredRace race = store.race("big").orElseThrow();
      var stalled = new ArrayList<InputStream>();
      for (int i = 0; i < 20; i++) {
        stalled.add(race.gzippedJson());
        stalled.get(i).skipNBytes(RaceTables.PIECE_BYTES + 1);
      }
      assertThat(data.deleteRace("big")).isTrue();
      assertThat(data.count("race_pieces")).isZero();
      assertThatThrownBy(stalled.get(0)::readAllBytes).isInstanceOf(IOException.class);
      assertThat(race.course()).as("needs only the first piece").isEqualTo(record.boards());
    }
  }

  @Test
  void onlyItsOwnRoomWaitsForALargeRecord() {
    try (Store store = data.open();
        Handle db = data.connect()) {
      var order = new CopyOnWriteArrayList<String>();
      List<RoomUpdate> updates =
          List.of(
              whole(1, "BIG", idle(), large("big")),
              increment(2, "BIG", racing()),
              whole(1, "SMALL", idle(), record("small", 5)));
      // Holds the writer until all three are asked for.
      data.holdWriter(db);
      var large = store.save(updates.get(0)).thenRun(() -> order.add("large"));
      var next = store.save(updates.get(1));
      var other = store.save(updates.get(2)).thenRun(() -> order.add("other room"));
      db.execute("ROLLBACK");
      CompletableFuture.allOf(large, other).join();
      assertThat(order).containsExactly("other room", "large");
      assertThat(next.join()).as("follows on from the large write").isTrue();
    }
  }

  @Test
  void aFailedLargeWriteLeavesNothingAndCanBeRepeated() throws IOException {
    RaceRecord record = large("big");
    try (Store store = data.open();
        Handle db = data.connect()) {
      data.refuse(db, "INSERT", "rooms", "new.code = 'ROOM'");
      assertThat(store.save(whole(1, "ROOM", idle(), record)).join()).isFalse();
      assertThat(store.race("big")).isEmpty();
      await().until(() -> data.count("race_pieces") == 0);

      data.stopRefusing(db);
      assertThat(store.save(whole(2, "ROOM", idle(), record)).join()).isTrue();
      assertThat(store.save(whole(3, "ROOM", idle(), record)).join()).isTrue();
      assertThat(readWhole(store, "big")).isEqualTo(record);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE races SET record = substr(record, 1, 0)",
        "UPDATE races SET record = substr(record, 100, 4)",
        "UPDATE races SET pieces = pieces - 1",
        "UPDATE race_pieces SET bytes = (SELECT bytes FROM race_pieces WHERE number = 1) WHERE number = 2",
        "DELETE FROM race_pieces WHERE number = 2"
      })
  void damageIsFoundBeforeAnyByteIsServed(String damage) {
    try (Store store = data.open();
        Handle db = data.connect()) {
      store.save(whole(1, "ROOM", idle(), large("big"))).join();
      db.execute(damage);
      assertThatThrownBy(() -> store.race("big"))
          .isInstanceOf(DamagedRecordException.class)
          .hasMessageContaining("big");
    }
  }

  @Test
  void oldRacesGoWithTheirPieces() {
    try (Store store = data.open();
        Handle db = data.connect()) {
      store.save(whole(1, "ROOM", idle(), large("old"), large("new"))).join();
      db.execute("UPDATE races SET ended_at = 0 WHERE id = 'old'");
      store.forgetRacesOlderThan(Duration.ofDays(1)).join();
      assertThat(store.race("old")).isEmpty();
      assertThat(db.select("SELECT DISTINCT race FROM race_pieces").mapTo(String.class).list())
          .containsExactly("new");
    }
  }
}
