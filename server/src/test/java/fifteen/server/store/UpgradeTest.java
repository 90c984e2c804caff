package fifteen.server.store;

import static fifteen.server.store.Samples.connect;
import static fifteen.server.store.Samples.count;
import static fifteen.server.store.Samples.large;
import static fifteen.server.store.Samples.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Script;
import fifteen.server.room.SavedRoom;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the first release's database. {@link FormatsTest} goes on to race in it. */
class UpgradeTest {
  @TempDir Path data;

  @BeforeEach
  void copyTheFixture() throws IOException {
    Files.copy(Path.of("src/test/resources/databases/1.db"), Database.fileIn(data));
  }

  @Test
  void aCopyInTheOldFormatIsMadeFirstAndCanBeRestored() {
    List<SavedRoom> rooms;
    try (Store store = open(data)) {
      rooms = store.rooms();
    }
    Path copy = data.resolve("before-format-" + Schema.VERSION + ".db");
    try (Handle db = Database.forReading(copy)) {
      assertThat(Schema.versionOf(db)).isOne();
    }
    Maintenance.restore(data, copy);
    try (Store store = open(data)) {
      assertThat(store.rooms()).hasSize(2).containsExactlyInAnyOrderElementsOf(rooms);
    }
  }

  @Test
  void largeRecordsAreCutUpAndScriptsShared() throws IOException {
    RaceRecord record = large("big");
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      RecordCodec.write(record, gzip);
    }
    try (Handle db = connect(data)) {
      db.execute("INSERT INTO races VALUES ('big', 0, ?)", (Object) packed.toByteArray());
      for (String code : List.of("TWIN", "DAMAGED")) {
        db.execute("INSERT INTO rooms VALUES (?, 1, 0)", code);
        db.execute(
            "INSERT INTO room_states SELECT ?, state FROM room_states WHERE code = '6YAU7M'", code);
      }
      db.execute(
          "INSERT INTO room_scripts SELECT 'TWIN', scripts FROM room_scripts WHERE code = '6YAU7M'");
      db.execute("INSERT INTO room_scripts VALUES ('DAMAGED', x'7b')");
    }
    try (Store store = open(data)) {
      assertThat(count(data, "race_pieces")).isGreaterThan(1);
      assertThat(store.race("big").orElseThrow().gzippedJson())
          .hasBinaryContent(packed.toByteArray());
      List<Script> ghosts =
          store.rooms().stream()
              .map(room -> room.scripts().get("m1"))
              .filter(Objects::nonNull)
              .toList();
      assertThat(store.rooms())
          .map(SavedRoom::code)
          .containsExactlyInAnyOrder("6YAU7M", "G38C4Z", "TWIN");
      assertThat(ghosts).hasSize(2).first().isSameAs(ghosts.get(1));
    }
  }

  @Test
  void withoutACopyThereIsNoUpgrade() throws IOException {
    Path inTheWay = Files.createDirectory(data.resolve("before-format-" + Schema.VERSION + ".db"));
    assertThatThrownBy(() -> open(data)).hasMessageContaining("room for a copy");
    assertFormat1();
    Files.delete(inTheWay);
    open(data).close();
  }

  @Test
  void deletingARaceDoesNotUpgradeUnderAnOlderServer() {
    assertThat(Maintenance.deleteRace(data, "5wxze7enysuwjgbd8chn")).isTrue();
    assertFormat1();
  }

  private void assertFormat1() {
    try (Handle db = connect(data)) {
      assertThat(Schema.versionOf(db)).isOne();
    }
  }
}
