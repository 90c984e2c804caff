package fifteen.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import fifteen.server.TestPostgres;
import fifteen.server.TestServer;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** What a test does to a database from outside the store, in each one's own way. */
interface TestDatabase {
  Store open(InstantSource calendar);

  TestServer startServer();

  /** Fills the empty database from an SQLite file. */
  void startFrom(Path file) throws IOException;

  /** A second connection, as an operator's tool would have. */
  Handle connect();

  boolean deleteRace(String id);

  /** Makes rooms' writes wait until {@code db} rolls back. */
  void holdWriter(Handle db);

  /** Makes the database itself refuse an INSERT or UPDATE of the rows that meet a condition. */
  void refuse(Handle db, String change, String table, String condition);

  void stopRefusing(Handle db);

  /** Lets so much time pass that a half-written update cannot still be under way. */
  void abandonParts(Handle db);

  /** All that an operator could find in it, a character for each byte. */
  String bytes() throws IOException;

  default Store open() {
    return open(InstantSource.system());
  }

  default int count(String table) {
    try (Handle db = connect()) {
      return db.select("SELECT count(*) FROM " + table).mapTo(int.class).one();
    }
  }

  record InFile(Path folder) implements TestDatabase {
    @Override
    public Store open(InstantSource calendar) {
      return new Store(folder, calendar, new SimpleMeterRegistry());
    }

    @Override
    public TestServer startServer() {
      return TestServer.start(folder);
    }

    @Override
    public void startFrom(Path file) throws IOException {
      Files.copy(file, Database.fileIn(folder));
    }

    @Override
    public Handle connect() {
      return Samples.connect(folder);
    }

    @Override
    public boolean deleteRace(String id) {
      return Maintenance.deleteRace(folder, id);
    }

    @Override
    public void holdWriter(Handle db) {
      db.execute("BEGIN IMMEDIATE");
    }

    @Override
    public void refuse(Handle db, String change, String table, String condition) {
      db.execute(
          "CREATE TRIGGER refuse BEFORE %s ON %s WHEN %s BEGIN SELECT RAISE(FAIL, 'broken'); END"
              .formatted(change, table, condition));
    }

    @Override
    public void stopRefusing(Handle db) {
      db.execute("DROP TRIGGER refuse");
    }

    @Override
    public void abandonParts(Handle db) {}

    @Override
    public String bytes() throws IOException {
      var bytes = new StringBuilder();
      for (Path file : Database.filesIn(folder).subList(0, 2)) {
        bytes.append(Files.exists(file) ? Files.readString(file, ISO_8859_1) : "");
      }
      return bytes.toString();
    }
  }

  record Shared(Path folder, String url) implements TestDatabase {
    Shared(Path folder) {
      this(folder, TestPostgres.freshUrl());
    }

    Postgres address() {
      return Postgres.parse(url);
    }

    @Override
    public Store open(InstantSource calendar) {
      return new Store(address(), calendar, new SimpleMeterRegistry());
    }

    @Override
    public TestServer startServer() {
      return TestServer.start(folder, "FIFTEEN_DATABASE=" + url);
    }

    @Override
    public void startFrom(Path file) throws IOException {
      PostgresMaintenance.restore(address(), Files.copy(file, folder.resolve("backup.db")));
    }

    @Override
    public Handle connect() {
      return Postgres.parse(url + "?options=-c%20idle_in_transaction_session_timeout=0")
          .jdbi("test")
          .open();
    }

    @Override
    public boolean deleteRace(String id) {
      return PostgresMaintenance.deleteRace(address(), id);
    }

    @Override
    public void holdWriter(Handle db) {
      db.execute("BEGIN; LOCK rooms, races");
    }

    @Override
    public void refuse(Handle db, String change, String table, String condition) {
      db.execute(
          """
          CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''broken''; END';
          CREATE TRIGGER refuse BEFORE %s ON %s FOR EACH ROW WHEN (%s) EXECUTE FUNCTION refuse()"""
              .formatted(change, table, condition));
    }

    @Override
    public void stopRefusing(Handle db) {
      db.execute("DROP FUNCTION refuse CASCADE");
    }

    @Override
    public void abandonParts(Handle db) {
      for (String table : List.of("race_pieces", "room_runs", "room_scripts")) {
        db.execute("UPDATE " + table + " SET written_at = now() - interval '61 minutes'");
      }
    }

    @Override
    public String bytes() {
      try (Handle db = connect()) {
        return db
            .select("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            .mapTo(String.class)
            .list()
            .stream()
            .flatMap(table -> db.select("SELECT * FROM " + table).mapToMap().list().stream())
            .flatMap(row -> row.values().stream())
            .map(value -> value instanceof byte[] blob ? new String(blob, ISO_8859_1) : "" + value)
            .collect(joining());
      }
    }
  }
}
