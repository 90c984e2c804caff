package fifteen.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpkeepTest {
  @TempDir Path data;

  @ParameterizedTest
  @CsvSource({
    "fifteen.db, own files",
    "./fifteen.db-wal, own files",
    "server.lock, own files",
    "., is a folder",
    "missing/copy.db, no folder"
  })
  void aBackupNeedsAPlaceOfItsOwn(String name, String cause) throws SQLException {
    Database.forWriting(Database.fileIn(data)).close();
    assertThatThrownBy(() -> Upkeep.backUp(data, data.resolve(name))).hasMessageContaining(cause);
  }

  @Test
  void anotherProgramsDatabaseIsNotRestored() throws SQLException {
    Path foreign = data.resolve("notes.db");
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + foreign)) {
      Sql.update(db, "CREATE TABLE notes (text)");
      Sql.update(db, "PRAGMA user_version = 1");
    }
    assertThatThrownBy(() -> Upkeep.restore(data, foreign)).hasMessageContaining("not a backup");
    assertThat(Database.fileIn(data)).doesNotExist();
  }

  @Test
  void aRaceDeletedBesideAServerIsGoneFromTheDisk() throws IOException, SQLException {
    try (Connection server = Database.forWriting(Database.fileIn(data))) {
      Sql.update(server, "INSERT INTO races VALUES ('abc', 0, CAST('Marisol' AS BLOB))");
      assertThat(Upkeep.deleteRace(data, "abc")).isTrue();
      for (Path file : Database.filesIn(data)) {
        assertThat(Files.readString(file, ISO_8859_1).contains("Marisol")).as("%s", file).isFalse();
      }
    }
  }
}
