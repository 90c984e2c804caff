package fifteen.server.store;

import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.increment;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.Name;
import fifteen.server.Config;
import fifteen.server.TestPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.ds.PGSimpleDataSource;

class PostgresTest {
  @ParameterizedTest
  @CsvSource({
    "postgresql://ana:swordfish@db.example:6543/races, db.example:6543/races, swordfish",
    "postgres://ana:a%40b%2Fc%25+%C3%A9@my_db/r%C3%A9, my_db:5432/ré, a@b/c%+é",
    "postgresql://ana:a@b/c#?:=@[::1]:5433/races?sslmode=require, [::1]:5433/races, a@b/c#?:=",
    "postgresql://ana@localhost/races, localhost:5432/races,"
  })
  void anAddressIsReadAsPeopleWriteIt(String url, String place, String password) {
    Postgres database = Config.from(Map.of("FIFTEEN_DATABASE", url)).database().orElseThrow();
    var source = (PGSimpleDataSource) database.dataSource("test");
    assertThat(database).hasToString("PostgreSQL at " + place);
    assertThat(source.getUser()).isEqualTo("ana");
    assertThat(source.getPassword()).isEqualTo(password);
    assertThat(source.getSslMode()).isEqualTo(url.contains("sslmode") ? "require" : null);
  }

  @ParameterizedTest
  @CsvSource({
    "jdbc:postgresql://db/races?password=swordfish, must read postgresql://",
    "postgresql://ana:swordfish@db:5432, must read postgresql://",
    "postgresql://ana:swordfish/races, must read postgresql://",
    "postgresql://ana:swordfish@db:99999/races, port",
    "postgresql://ana:swordfish%@db/races, %25",
    "postgresql://ana@db/races?swordfish=1, sslmode"
  })
  void aBadAddressIsRefusedWithoutItsPassword(String url, String cause) {
    assertThatThrownBy(() -> Config.from(Map.of("FIFTEEN_DATABASE", url)))
        .hasMessageContainingAll("FIFTEEN_DATABASE", cause)
        .hasMessageNotContaining("swordfish");
  }

  @Test
  void aDatabaseFromANewerReleaseIsRefused(@TempDir Path folder) {
    var data = new TestDatabase.Shared(folder);
    data.open().close();
    try (Handle db = data.connect()) {
      db.execute("UPDATE schema_version SET version = 99");
    }
    assertThatThrownBy(data::open).hasMessageContaining("newer release");
  }

  @Test
  void writesAndReadsFailWhileItIsAwayAndWorkOnceItIsBack(@TempDir Path folder) {
    try (var postgres = TestPostgres.start()) {
      var data = new TestDatabase.Shared(folder, postgres.url());
      try (Store store = data.open()) {
        assertThat(store.save(whole(1, "A", idle())).join()).isTrue();

        postgres.crash();
        var writes = IntStream.range(0, 2_000).mapToObj(n -> store.save(increment(2, "A", null)));
        assertThat(writes.toList()).noneMatch(CompletableFuture::join);
        assertThatThrownBy(() -> store.room("A")).isInstanceOf(DatabaseAwayException.class);
        assertThatThrownBy(store.people().add(new Name("Ana"))::join)
            .hasCauseInstanceOf(DatabaseAwayException.class);
        assertThatThrownBy(data::open)
            .hasMessageContaining("Cannot use PostgreSQL at 127.0.0.1")
            .hasMessageNotContaining("unused");

        postgres.startAgain();
        await().until(() -> store.save(increment(2, "A", racing())).join());
        assertThat(store.room("A").orElseThrow().state()).isEqualTo(racing());
        assertThat(store.databaseBytes()).isPositive();
      }
    }
  }

  @Test
  void aWriteIsSentAgainOnlyIfItsCommitWasNot(@TempDir Path folder) {
    var data = new TestDatabase.Shared(folder);
    try (Store store = data.open();
        Handle db = data.connect()) {
      store.save(whole(1, "A", idle())).join();
      db.execute(
          "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'fifteen-rooms%'");
      assertThat(store.save(increment(2, "A", null)).join()).as("on a dead connection").isTrue();

      // A sequence counts the commits that were tried, since no rollback undoes it.
      db.execute(
          """
          CREATE SEQUENCE commits;
          CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN PERFORM nextval(''commits''), pg_terminate_backend(pg_backend_pid()), pg_sleep(1); RETURN NULL; END';
          CREATE CONSTRAINT TRIGGER hang_up AFTER UPDATE ON rooms INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()""");
      assertThat(store.save(increment(3, "A", null)).join()).isFalse();
      assertThat(db.select("SELECT nextval('commits') - 1").mapTo(int.class).one()).isOne();
    }
  }

  @Test
  void aBackupGoesInWholeOrNotAtAllAndOnlyIntoAnEmptyDatabase(@TempDir Path folder)
      throws IOException {
    var data = new TestDatabase.Shared(folder);
    Path backup = Files.copy(Path.of("src/test/resources/databases/2.db"), folder.resolve("2.db"));
    Runnable restore = () -> PostgresMaintenance.restore(data.address(), backup);
    try (Store running = data.open()) {
      assertThat(running.rooms()).isEmpty();
      assertThatThrownBy(restore::run).hasMessageContaining("Stop it first");
    }
    try (Handle db = data.connect()) {
      data.refuse(db, "INSERT", "daily_attempts", "TRUE");
      await()
          .untilAsserted(
              () -> assertThatThrownBy(restore::run).hasMessageContaining("Nothing was restored"));
      assertThat(data.count("races")).isZero();
      data.stopRefusing(db);
    }

    restore.run();
    assertThatThrownBy(restore::run).hasMessageContaining("not empty");
    try (Store store = data.open()) {
      String ana = store.people().add(new Name("Ana")).join().person().id();
      store.clubs().changes().create(new Name("New"), ZoneId.of("UTC"), ana, List.of()).join();
      assertThat(store.clubs().page(Long.MAX_VALUE).clubs())
          .hasSize(2)
          .first()
          .returns("New", ClubTables.Summary::name);
    }
  }
}
