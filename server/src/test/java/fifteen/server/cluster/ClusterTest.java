package fifteen.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Notice;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.reason.Reason;
import fifteen.server.RawSocket;
import fifteen.server.TestPerson;
import fifteen.server.TestPostgres;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import fifteen.server.store.Maintenance;
import fifteen.server.store.Postgres;
import fifteen.server.store.PostgresMaintenance;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two real nodes on one real PostgreSQL. */
class ClusterTest {
  private static final String QUICK = "{'board':'1 2/0 3','countdownSeconds':0,'lagCreditMs':0}";
  private static final String[] OPERATOR = {"Authorization", "Bearer operator"};

  @TempDir Path data;
  private String database;
  private TestServer one;
  private TestServer two;

  @AfterEach
  void stop() {
    Stream.of(one, two).filter(Objects::nonNull).forEach(TestServer::close);
  }

  @Test
  void aSocketIsPassedOnToItsRoomAndMeasuredAllTheWay() throws IOException {
    start(TestPostgres.freshUrl());
    String code = one.room(QUICK);
    TestSocket ana = one.join(code, "Ana");
    try (var silent = new RawSocket(two, code)) {
      silent.send("{'type':'join','name':'Silent'}");
      silent.readUntil("welcome");
      TestSocket ben = two.join(code, "Ben");

      await()
          .untilAsserted(
              () -> assertThat(members(two, code).get(2).has("pingMs")).as("Ben's ping").isTrue());
      assertThat(members(two, code).get(1).has("pingMs")).as("a ping with no pong").isFalse();
      assertThat(two.metric("fifteen_rooms")).isZero();

      ana.send("{'type':'start'}");
      ben.move(ben.next(Go.class).race(), 0, "L");
      assertThat(ana.next(Finished.class)).isEqualTo(ben.next(Finished.class));
      ana.send("{'type':'kick','id':'" + ben.welcome().you() + "'}");
      assertThat(ben.closeCode()).isEqualTo(4002);
    }
  }

  @Test
  void anEmptyLobbyMovesToItsFirstSocket() {
    start(TestPostgres.freshUrl());
    two.join(one.room(QUICK), "Ana");

    assertThat(one.metric("fifteen_rooms")).isZero();
    assertThat(two.metric("fifteen_rooms")).isOne();
  }

  @Test
  void aStoppedNodeHandsItsRaceOver() {
    start(TestPostgres.freshUrl());
    String code = one.room(QUICK);
    TestSocket ana = one.join(code, "Ana");
    TestSocket ben = two.join(code, "Ben");
    String race = raceOf(ana);
    ana.move(race, 0, "L");
    ben.next(Finished.class);

    one.close();

    assertThat(List.of(ana.closeCode(), ben.closeCode())).containsOnly(1012);
    TestSocket back = resume(two, code, ben);
    back.move(race, 0, "L");
    assertThat(back.next(Results.class).winner()).isEqualTo(ana.welcome().you());
  }

  @Test
  void aNodeThatHasLostItsLeaseAnnouncesNoWinner() {
    start(TestPostgres.freshUrl());
    String code = one.room(QUICK);
    TestSocket ana = one.join(code, "Ana");
    TestSocket ben = one.join(code, "Ben");
    String race = raceOf(ana);
    ben.next(Go.class);

    // As another node does when this one has been paused.
    try (Handle db = Postgres.parse(database).jdbi("test").open()) {
      db.execute("DELETE FROM nodes WHERE epoch = (SELECT epoch FROM leases)");
      ana.move(race, 0, "L");
    }

    assertThat(ana.closeCode()).isEqualTo(1012);
    TestSocket back = resume(two, code, ben);
    back.move(race, 0, "L");
    assertThat(back.next(Finished.class).player()).isEqualTo(ben.welcome().you());
    assertThat(ana.all(Finished.class)).isEmpty();
    assertThat(resume(one, code, ana).welcome().race().id()).as("it joins again").isEqualTo(race);
  }

  @Test
  void racersAreToldWhileTheDatabaseIsAwayAndGoOnAfterIt() {
    try (TestPostgres postgres = TestPostgres.start()) {
      start(postgres.url());
      String code = one.room(QUICK);
      TestSocket ana = one.join(code, "Ana");
      TestSocket ben = two.join(code, "Ben");
      String race = raceOf(ana);
      ana.move(race, 0, "L");
      ben.next(Finished.class);

      postgres.crash();
      ben.move(race, 0, "L");

      assertThat(ben.next(Notice.class).reason()).isEqualTo(Reason.DATABASE_AWAY);
      assertThat(ben.closeCode()).isEqualTo(1012);
      assertThat(ben.all(Finished.class)).hasSize(1);
      assertThat(one.connect(code).next(Notice.class).reason()).isEqualTo(Reason.DATABASE_AWAY);
      assertThat(one.post("/api/rooms", "").status()).isEqualTo(503);
      await().until(() -> one.get("/nodes/ready").status() == 503);

      postgres.startAgain();
      // It has given up its rooms, so none of them writes.
      await().until(() -> one.metric("fifteen_store_failing") == 0);
      TestSocket back = resume(two, code, ben);
      back.move(race, 0, "L");
      assertThat(back.next(Results.class).winner()).isEqualTo(ana.welcome().you());
      stop();
    }
  }

  @Test
  void aRoomThatIsClosedWhileWritesFailKeepsItsRace() {
    start(TestPostgres.freshUrl());
    String code = one.room(QUICK);
    TestSocket ana = one.join(code, "Ana");
    one.join(code, "Ben");
    String race = raceOf(ana);
    ana.move(race, 0, "L");
    ana.next(Finished.class);
    execute(
        """
        CREATE SEQUENCE tries;
        CREATE FUNCTION fail_twice() RETURNS trigger LANGUAGE plpgsql AS
          'BEGIN IF nextval(''tries'') <= 2 THEN RAISE disk_full; END IF; RETURN NEW; END';
        CREATE TRIGGER failing BEFORE INSERT ON races FOR EACH ROW EXECUTE FUNCTION fail_twice()""");

    assertThat(one.delete("/api/admin/rooms/" + code, OPERATOR).status()).isEqualTo(204);

    await().until(() -> two.get("/api/races/" + race).status() == 200);
    await().until(() -> count("leases") == 0);
    assertThat(count("rooms")).isZero();
  }

  @Test
  void aPersonWhoseKeyCannotBeLookedUpIsNotSeatedAsAGuest() {
    start(TestPostgres.freshUrl());
    TestPerson ana = TestPerson.named(one, "Ana");
    String code = one.room(QUICK);
    String name = database.substring(database.lastIndexOf('/') + 1);
    // The node keeps its lease, as it does through a short absence.
    try (Handle db = Postgres.parse(database.replace(name, "postgres")).jdbi("test").open()) {
      db.execute("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
      db.execute(
          "SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE datname = ? AND application_name = 'fifteen-reads'",
          name);

      TestSocket early = one.connect(code, "Fifteen-Key", ana.key());
      assertThat(early.next(Notice.class).reason()).isEqualTo(Reason.DATABASE_AWAY);
      assertThat(early.closeCode()).isEqualTo(1012);

      db.execute("ALTER DATABASE " + name + " ALLOW_CONNECTIONS true");
    }
    await().until(() -> ana.get("/api/me").status() == 200);
    ana.join(code);
    assertThat(members(one, code).findValuesAsText("person")).containsExactly(ana.id());
  }

  @Test
  void aClubHasOneRoomWhichEveryNodeKeepsInOrder() {
    start(TestPostgres.freshUrl());
    TestPerson ana = TestPerson.named(one, "Ana");
    TestPerson ben = TestPerson.named(two, "Ben");
    String club = "/api/clubs/" + ana.post("/api/clubs", "{'name':'Tuesdays'}").field("id");
    ben.post(club + "/members", "");

    List<String> codes =
        Stream.of(ana, ben, ana, ben)
            .map(
                who ->
                    CompletableFuture.supplyAsync(
                        () -> who.post(club + "/room", ""), task -> new Thread(task).start()))
            .toList()
            .stream()
            .map(answer -> answer.join().field("code"))
            .distinct()
            .toList();
    assertThat(codes).singleElement().asString().matches("[A-Z0-9]+");

    TestSocket bens = ben.join(codes.get(0));
    assertThat(ana.get(club).json().at("/room/present/0").asText()).isEqualTo("Ben");
    assertThat(ana.get("/api/me").json().at("/clubs/0/room").asText()).isEqualTo(codes.get(0));
    ana.delete(club + "/members/" + ben.id());
    assertThat(bens.closeCode()).isEqualTo(4002);
  }

  @Test
  void aClubKeepsItsRoomThroughARestore(@TempDir Path backups) {
    one = TestServer.start(data, "FIFTEEN_DATABASE=");
    TestPerson ana = TestPerson.named(one, "Ana");
    String club = "/api/clubs/" + ana.post("/api/clubs", "{'name':'Tuesdays'}").field("id");
    String code = ana.post(club + "/room", "").field("code");
    one.close();
    Path backup = backups.resolve("backup.db");
    Maintenance.backUp(data, backup);
    database = TestPostgres.freshUrl();
    PostgresMaintenance.restore(Postgres.parse(database), backup);

    one = TestServer.start(data, "FIFTEEN_DATABASE=" + database);

    assertThat(one.post(club + "/room", "", "Fifteen-Key", ana.key()).field("code"))
        .isEqualTo(code);
  }

  @Test
  void aClubsRoomCatchesUpWithAChangeThatItsNodeWasNotToldOf() {
    start(TestPostgres.freshUrl());
    TestPerson ana = TestPerson.named(one, "Ana");
    String club = "/api/clubs/" + ana.post("/api/clubs", "{'name':'Tuesdays'}").field("id");
    String code = ana.post(club + "/room", "").field("code");

    execute("UPDATE clubs SET name = 'Fridays'");

    await().until(() -> two.get("/api/rooms/" + code).field("club").equals("Fridays"));
  }

  @Test
  void aRoomThatANodeCannotReadIsKeptForOneThatCan() {
    start(TestPostgres.freshUrl());
    String code = one.room(QUICK);
    one.close();
    execute("CREATE TABLE readable AS TABLE room_states");
    execute("UPDATE room_states SET state = 'unreadable'");

    assertThat(two.get("/api/rooms/" + code).status()).isEqualTo(404);
    two.close();

    execute("UPDATE room_states SET state = (SELECT state FROM readable)");
    one = TestServer.start(data, "FIFTEEN_DATABASE=" + database);
    assertThat(one.get("/api/rooms/" + code).status()).isEqualTo(200);
  }

  @Test
  void theOperatorSeesAndClosesEveryNodesRooms() {
    start(TestPostgres.freshUrl());
    String here = one.room(QUICK);
    String there = two.room(QUICK);
    TestSocket ben = two.join(there, "Ben");

    assertThat(one.get("/api/admin/rooms", OPERATOR).json().findValuesAsText("code"))
        .containsExactly(there, here);
    assertThat(one.get("/api/admin/status", OPERATOR).field("rooms")).isEqualTo("2");
    assertThat(one.delete("/api/admin/rooms/" + there, OPERATOR).status()).isEqualTo(204);
    assertThat(ben.closeCode()).isEqualTo(4003);
    assertThat(one.get("/api/rooms/" + there).status()).isEqualTo(404);
  }

  @Test
  void aPersonIsForgottenEvenInARoomThatNoNodeRuns() {
    start(TestPostgres.freshUrl());
    TestPerson ana = TestPerson.named(one, "Ana");
    String code = one.room(QUICK);
    ana.join(code);
    one.close();

    assertThat(two.delete("/api/me", "Fifteen-Key", ana.key()).status()).isEqualTo(204);

    assertThat(members(two, code)).isEmpty();
  }

  @Test
  void aHintIsRefusedForABoardThatIsRacedOnAnotherNode() {
    start(TestPostgres.freshUrl());
    raceOf(one.join(one.room(QUICK), "Ana"));

    assertThat(two.post("/api/hint", "{'board':'1 2/0 3'}").field("code")).isEqualTo("in_race");
  }

  @Test
  void loginsAndWrongGuessesCountOnEveryNode() {
    start(TestPostgres.freshUrl());
    String cookie =
        one.post("/api/admin/login", "{'password':'operator'}")
            .header("Set-Cookie")
            .split(";", 2)[0];
    assertThat(two.get("/api/admin/status", "Cookie", cookie).status()).isEqualTo(200);

    for (int guess = 0; guess < 30; guess++) {
      one.post("/api/admin/login", "{'password':'wrong'}");
    }

    await().until(() -> two.get("/api/admin/status", OPERATOR).status() == 429);
  }

  @Test
  void aNodeAnswersOnlyOtherNodes() {
    start(TestPostgres.freshUrl());
    String code = one.room(QUICK);
    String close = "{'type':'Close','code':'" + code + "'}";

    assertThat(one.post("/nodes/requests", close).status()).isEqualTo(404);
    assertThat(one.post("/nodes/requests", close, "Fifteen-Node", "guess").status()).isEqualTo(404);
    assertThatThrownBy(
            () ->
                HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .header("Fifteen-Node", "guess")
                    .buildAsync(
                        URI.create("ws://127.0.0.1:" + one.port() + "/nodes/rooms/" + code),
                        new WebSocket.Listener() {})
                    .join())
        .hasCauseInstanceOf(java.net.http.WebSocketHandshakeException.class);
    assertThat(one.get("/api/rooms/" + code).status()).isEqualTo(200);
  }

  private void start(String url) {
    database = url;
    String[] variables = {"FIFTEEN_DATABASE=" + url, "FIFTEEN_ADMIN_PASSWORD=operator"};
    one = TestServer.start(data, variables);
    two = TestServer.start(data, variables);
  }

  private void execute(String sql) {
    Postgres.parse(database).jdbi("test").useHandle(db -> db.execute(sql));
  }

  private int count(String table) {
    return Postgres.parse(database)
        .jdbi("test")
        .withHandle(db -> db.select("SELECT count(*) FROM " + table).mapTo(int.class).one());
  }

  private static String raceOf(TestSocket host) {
    host.send("{'type':'start'}");
    return host.next(Go.class).race();
  }

  private static JsonNode members(TestServer node, String code) {
    return node.get("/api/rooms/" + code).json().get("members");
  }

  /** Once the node can answer for the room. */
  private static TestSocket resume(TestServer node, String code, TestSocket seat) {
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> node.get("/api/rooms/" + code).status() == 200);
    return node.connect(code).join("'token':'" + seat.welcome().token() + "'");
  }
}
