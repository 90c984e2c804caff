package fifteen.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
      server.execute("INSERT INTO races VALUES ('abc', 0, CAST('Marisol' AS BLOB))");
      assertThat(Maintenance.deleteRace(data, "abc")).isTrue();
      for (Path file : Database.filesIn(data)) {
        assertThat(Files.readString(file, ISO_8859_1).contains("Marisol")).as("%s", file).isFalse();
      }
    }
  }
}
