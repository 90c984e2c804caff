package fifteen.server.store;

import static fifteen.server.store.Samples.connect;
import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.increment;
import static fifteen.server.store.Samples.open;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.record;
import static fifteen.server.store.Samples.whole;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaintenanceTest {
  @TempDir Path data;

  @ParameterizedTest
  @CsvSource({
    "fifteen.db, own files",
    "./fifteen.db-wal, own files",
    "server.lock, own files",
    "reserve, own files",
    "results.missed, own files",
    "., is a folder",
    "missing/copy.db, no folder"
  })
  void aBackupNeedsAPlaceOfItsOwn(String name, String cause) {
    Database.forWriting(Database.fileIn(data)).close();
    assertThatThrownBy(() -> Maintenance.backUp(data, data.resolve(name)))
        .hasMessageContaining(cause);
  }

  @Test
  void anotherProgramsDatabaseIsNotRestored() {
    Path foreign = data.resolve("notes.db");
    try (Handle db = Jdbi.open("jdbc:sqlite:" + foreign)) {
      db.execute("CREATE TABLE notes (text)");
      db.execute("PRAGMA user_version = 1");
    }
    assertThatThrownBy(() -> Maintenance.restore(data, foreign))
        .hasMessageContaining("not a backup");
    assertThat(Database.fileIn(data)).doesNotExist();
  }

  @Test
  void aRaceDeletedBesideAServerIsGoneFromTheDisk() throws IOException {
    try (Handle server = Database.forWriting(Database.fileIn(data))) {
      server.execute("INSERT INTO races VALUES ('abc', 0, CAST('Marisol' AS BLOB), 2, 0)");
      server.execute(
          "INSERT INTO race_pieces VALUES ('abc', 1, CAST(hex(zeroblob(9000)) || 'Marisol' AS BLOB))");
      assertThat(Maintenance.deleteRace(data, "abc")).isTrue();
      for (Path file : Database.filesIn(data)) {
        assertThat(Files.readString(file, ISO_8859_1).contains("Marisol")).as("%s", file).isFalse();
      }
    }
  }

  @Test
  void deletingWaitsOutAReaderWithoutLockingTheServerOut() {
    try (Store store = open(data);
        Handle reader = connect(data)) {
      store.save(whole(1, "A", idle(), record("abc", 5))).join();
      reader.execute("BEGIN");
      assertThat(reader.select("SELECT id FROM races").mapTo(String.class).one()).isEqualTo("abc");
      var deleting = CompletableFuture.supplyAsync(() -> Maintenance.deleteRace(data, "abc"));
      await().until(() -> store.race("abc").isEmpty());
      for (int revision = 2; revision < 20; revision++) {
        assertThat(store.save(increment(revision, "A", racing())).join()).isTrue();
      }
      assertThat(deleting).isNotDone();
      reader.execute("ROLLBACK");
      assertThat(deleting.join()).isTrue();
      assertThat(data.resolve("fifteen.db-wal")).isEmptyFile();
    }
  }

  @ParameterizedTest
  @CsvSource({"true, is empty", "false, is missing"})
  void aLostDatabaseStopsTheStartUntilItIsRestored(boolean emptied, String cause)
      throws IOException {
    Path backup = data.resolve("backup.db");
    try (Store store = open(data)) {
      store.save(whole(1, "A", idle())).join();
    }
    Maintenance.backUp(data, backup);
    Files.delete(Database.fileIn(data));
    if (emptied) {
      Files.createFile(Database.fileIn(data));
    }
    assertThatThrownBy(() -> open(data)).hasMessageContainingAll(cause, "Restore a backup");
    assertThatThrownBy(() -> Maintenance.backUp(data, backup)).hasMessageContaining(cause);
    Maintenance.restore(data, backup);
    try (Store store = open(data)) {
      assertThat(store.rooms()).hasSize(1);
    }
  }
}
