package fifteen.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Notice;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurvivalTest {
  private static final String TWO_STEPS = "{'board':'1 2 3/4 5 6/0 7 8','countdownSeconds':0}";

  @TempDir Path data;

  @Test
  void aRaceGoesOnAfterARestartWithEveryStep() {
    try (var server = TestServer.start(data)) {
      String code = server.room(TWO_STEPS);
      TestSocket ana = server.join(code, "Ana");
      String race = start(ana);
      ana.move(race, 0, "L");
      ana.next(Progress.class);
      server.close();
      assertThat(ana.closeCode()).isEqualTo(1001);
      server.startAgain();

      TestSocket back = server.connect(code).join("'token':'" + ana.welcome().token() + "'");
      back.move(race, 1, "L");
      assertThat(back.next(Results.class).winner()).isEqualTo(ana.welcome().you());
      assertThat(server.get("/api/races/" + race).field("interrupted")).isEqualTo("true");
    }
  }

  @Test
  void aFinishWaitsForTheDiskAndOtherRoomsDoNot() {
    try (var server = TestServer.start(data);
        Handle other = Database.forWriting(Database.fileIn(data))) {
      TestSocket winner = server.join(server.room(TWO_STEPS), "Ana");
      TestSocket elsewhere = server.join(server.room(TWO_STEPS), "Ben");
      String race = start(winner);
      String otherRace = start(elsewhere);
      other.execute("BEGIN IMMEDIATE");
      winner.move(race, 0, "LL");
      elsewhere.move(otherRace, 0, "L");
      elsewhere.next(Progress.class);
      assertThat(winner.all(Finished.class)).isEmpty();
      other.execute("ROLLBACK");
      winner.next(Finished.class);
      assertThat(server.get("/api/races/" + race).status()).isEqualTo(200);
    }
  }

  @Test
  void withNoDiskRacesGoOnAndAreKeptAgainOnceItIsBack() throws IOException {
    Path blocker = Files.createFile(data.resolve("volume"));
    try (var server = TestServer.start(blocker.resolve("data"))) {
      TestSocket ana = server.join(server.room(TWO_STEPS), "Ana");
      String lost = win(ana);
      assertThat(ana.next(Notice.class).code()).isEqualTo("not_kept");
      assertThat(server.get("/api/races/" + lost).status()).isEqualTo(404);
      assertThat(server.metric("fifteen_store_failed_writes_total{cause=\"not_writable\"}"))
          .isPositive();

      Files.delete(blocker);
      assertThat(server.get("/api/races/" + win(ana)).status()).isEqualTo(200);
      assertThat(server.metric("fifteen_store_failing")).isZero();
    }
  }

  @Test
  void aServerThatCannotWriteStillReadsAndSeesWhatItWritesLater() throws IOException {
    try (var server = TestServer.start(data)) {
      String code = server.room(TWO_STEPS);
      TestSocket ana = server.join(code, "Ana");
      String old = win(ana);
      server.close();
      // As on a full disk, the log's index cannot be made.
      Path blocker = Files.createSymbolicLink(data.resolve("fifteen.db-shm"), Path.of("no/where"));
      server.startAgain();
      assertThat(server.metric("fifteen_store_failing")).isOne();
      assertThat(server.get("/api/races/" + old).status()).isEqualTo(200);
      TestSocket back = server.connect(code).join("'token':'" + ana.welcome().token() + "'");

      Files.delete(blocker);
      assertThat(server.get("/api/races/" + win(back)).status()).isEqualTo(200);
    }
  }

  @Test
  void sqlitesLibraryOutlastsTheServerAndIsMendedWhenDamaged() throws IOException {
    Path library = data.resolve("native").resolve(System.mapLibraryName("sqlitejdbc"));
    Files.createDirectories(library.getParent());
    Files.writeString(library, "cut short");
    Files.writeString(library.resolveSibling("leftover"), "");
    TestServer.start(data).close();
    assertThat(library.getParent().toFile().list()).hasSize(1);
    assertThat(Files.size(library)).isGreaterThan(100_000);
  }

  @Test
  void passwordsAndTokensAreNotOnTheDisk() throws IOException {
    String token;
    try (var server = TestServer.start(data)) {
      token =
          server
              .connect(server.room("{'password':'swordfish'}"))
              .join("'name':'Marisol','password':'swordfish'")
              .welcome()
              .token();
    }
    assertThat(new String(Files.readAllBytes(Database.fileIn(data)), UTF_8))
        .contains("Marisol")
        .doesNotContain("swordfish", token);
  }

  @Test
  void aSecondServerOnOneFolderRefusesToStart() {
    try (var first = TestServer.start(data)) {
      assertThatThrownBy(() -> TestServer.start(data))
          .hasMessageContaining("Another server is using");
      assertThat(first.room("")).hasSize(6);
    }
  }

  @Test
  void aDatabaseFromANewerReleaseIsRefusedUntouched() throws IOException {
    Path file = Database.fileIn(data);
    try (Handle db = Database.forWriting(file)) {
      db.execute("PRAGMA user_version = 99");
    }
    byte[] before = Files.readAllBytes(file);
    assertThatThrownBy(() -> TestServer.start(data)).hasMessageContaining("newer release");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void aDamagedDatabaseIsRefusedUntouched() throws IOException {
    Path file = Files.writeString(Database.fileIn(data), "not a database");
    assertThatThrownBy(() -> TestServer.start(data)).hasMessageContaining("Restore a backup");
    assertThat(file).hasContent("not a database");
  }

  @Test
  void recordsThatCannotBeReadAreNotSaidToBeDeleted() {
    try (var server = TestServer.start(data);
        Handle db = Database.forWriting(Database.fileIn(data))) {
      db.execute("DROP TABLE races");
      assertThat(server.get("/api/races/any").field("message")).contains("cannot read its records");
    }
  }

  @Test
  void aBackupTakenBesideTheServerRestoresItsRacesAndRooms(@TempDir Path elsewhere) {
    try (var server = TestServer.start(data)) {
      String code = server.room(TWO_STEPS);
      TestSocket ana = server.join(code, "Ana");
      String kept = win(ana);
      Path copy = elsewhere.resolve("it's a copy?.db");
      Maintenance.backUp(data, copy);
      String later = win(ana);
      assertThat(Maintenance.deleteRace(data, kept)).isTrue();
      assertThat(server.get("/api/races/" + kept).status()).isEqualTo(404);
      assertThatThrownBy(() -> Maintenance.restore(data, copy))
          .hasMessageContaining("Another server");

      server.close();
      assertThat(Maintenance.restore(data, copy).orElseThrow())
          .isDirectoryContaining("glob:**fifteen.db");
      server.startAgain();
      assertThat(Stream.of(kept, later))
          .map(id -> server.get("/api/races/" + id).status())
          .containsExactly(200, 404);
      assertThat(
              server
                  .connect(code)
                  .join("'token':'" + ana.welcome().token() + "'")
                  .welcome()
                  .room()
                  .played())
          .isEqualTo(1);
    }
  }

  @Test
  void retentionDeletesOnlyOlderRaces() {
    String old;
    String recent;
    try (var server = TestServer.start(data);
        Handle db = Database.forWriting(Database.fileIn(data))) {
      TestSocket ana = server.join(server.room(TWO_STEPS), "Ana");
      old = win(ana);
      recent = win(ana);
      db.execute("UPDATE races SET ended_at = ended_at - iif(id = ?, 31, 29) * 86400", old);
    }
    try (var server = TestServer.start(data, "FIFTEEN_KEEP_DAYS=30")) {
      await().until(() -> server.get("/api/races/" + old).status() == 404);
      assertThat(server.get("/api/races/" + recent).status()).isEqualTo(200);
    }
  }

  private static String start(TestSocket host) {
    host.send("{'type':'start'}");
    return host.next(Go.class).race();
  }

  private static String win(TestSocket host) {
    host.move(start(host), 0, "LL");
    return host.next(Results.class).race();
  }
}
