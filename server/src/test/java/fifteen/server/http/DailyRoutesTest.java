package fifteen.server.http;

import static fifteen.server.http.TestClub.refusal;
import static fifteen.server.http.TestClub.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import fifteen.server.store.Maintenance;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyRoutesTest {
  @TempDir Path data;
  private TestServer server;
  private TestPerson ana;
  private TestPerson ben;
  private TestClub club;
  private String firstZone;
  private String zoneADayOn;

  @BeforeEach
  void start() {
    server = TestServer.start(data, "FIFTEEN_ADMIN_PASSWORD=op");
    ana = TestPerson.named(server, "Ana");
    ben = TestPerson.named(server, "Ben");
    // Two zones that are exactly a day apart, in which midnight is not near.
    boolean early = ZonedDateTime.now(ZoneOffset.UTC).getHour() < 11;
    firstZone = early ? "Etc/GMT+12" : "Pacific/Honolulu";
    zoneADayOn = early ? "Etc/GMT-12" : "Pacific/Kiritimati";
    club =
        new TestClub(
            ana.post("/api/clubs", "{'name':'A','timeZone':'" + firstZone + "'}").field("id"), ana);
    ben.post(club.path("/members"), "");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void theAttemptIsSpentAtGoAndStaysSpent() {
    String code = ben.post(club.path("/daily"), "").field("code");
    assertThat(ben.post(club.path("/daily"), "").field("code")).isEqualTo(code);
    ServerMessage.Go go = go(ben.join(code));
    server.close();
    server.startAgain();
    assertThat(refusal(ben.post(club.path("/daily"), ""))).isEqualTo("409 already_played");
    TestSocket back = ben.join(code);
    TestClub.finish(back, go);
    back.next(ServerMessage.Results.class);
    assertThat(rows(club.get("/daily").get("results"), "name", "place")).containsExactly("Ben 1");
    Maintenance.deleteRace(data, go.race());
    ben.delete(club.path("/members/" + ben.id()));
    ben.post(club.path("/members"), "");
    assertThat(club.get("/daily").get("results")).isEmpty();
    assertThat(refusal(ben.post(club.path("/daily"), ""))).isEqualTo("409 already_played");
  }

  @Test
  void noRouteGivesTheBoardToOneWhoHasNotPlayed() {
    String code = ben.post(club.path("/daily"), "").field("code");
    String race = play(ben).race();
    String record = "/api/races/" + race;
    for (String path :
        List.of(
            club.path(""),
            club.path("/daily"),
            club.path("/races"),
            club.path("/races.csv"),
            club.path("/members/" + ben.id()))) {
      assertThat(ana.get(path).body()).doesNotContain(race, code);
    }
    assertThat(
            List.of(
                ana.get(record),
                server.get(record),
                server.get(record + "/"),
                ana.get(record + "/review"),
                ben.post(record + "/ghosts", "")))
        .allMatch(answer -> refusal(answer).equals("403 not_allowed"));
    assertThat(ben.get("/api/races/day-" + race).status()).isEqualTo(404);
    assertThat(ben.get(record).status()).isEqualTo(200);
    TestSocket watcher = server.connect(code, "Fifteen-Key", ana.key());
    watcher.send("{'type':'join','role':'spectator'}");
    watcher.next(ServerMessage.Failure.class);

    TestSocket own = ana.join(ana.post(club.path("/daily"), "").field("code"));
    go(own);
    assertThat(club.get("/daily").get("played").asBoolean()).isTrue();
    assertThat(ana.get(record).status()).isEqualTo(403);
    own.send("{'type':'forfeit'}");
    own.next(ServerMessage.Results.class);
    assertThat(ana.get(record).status()).isEqualTo(200);
    assertThat(club.get("/daily").at("/results/0/race").asText()).isEqualTo(race);
    assertThat(rows(club.get("/daily").get("results"), "name", "status", "place"))
        .containsExactly("Ben finished 1", "Ana forfeit -");
  }

  @Test
  void theNextDayHasANewBoardAStreakAndYesterdaySideBySide() throws IOException {
    LocalDate first = LocalDate.parse(club.get("/daily").get("date").asText());
    ServerMessage.Go anas = play(ana);
    assertThat(play(ben).boards()).isEqualTo(anas.boards());
    assertThat(club.get("/daily").has("replay")).isFalse();
    assertThat(club.table()).containsExactly("Ana 0 0 1000", "Ben 0 0 1000");

    club.post("", "{'timeZone':'" + zoneADayOn + "'}");
    assertThat(play(ana).boards()).isNotEqualTo(anas.boards());
    assertThat(rows(club.get("").get("members"), "name", "streak"))
        .containsExactly("Ana 2", "Ben 1");
    JsonNode yesterday = club.get("/daily?date=" + first);
    String replay = "/api/races/" + yesterday.get("replay").asText();
    RaceRecord record = record(replay);
    assertThat(Verifier.faults(record)).isEmpty();
    assertThat(record.players().stream().map(racer -> racer.name() + " " + racer.place()))
        .isEqualTo(rows(yesterday.get("results"), "name", "place"))
        .hasSize(2);
    assertThat(server.get(replay).body()).doesNotContain(club.id());
    ben.delete("/api/me");
    assertThat(server.get(replay).body()).contains("Someone").doesNotContain("\"Ben\"");

    club.post("", "{'timeZone':'" + firstZone + "'}");
    assertThat(club.get("/daily").get("date").asText()).isEqualTo(first.plusDays(1).toString());
    assertThat(refusal(ana.post(club.path("/daily"), ""))).isEqualTo("409 already_played");
    assertThat(ana.get(club.path("/daily?date=" + first.plusDays(2))).status()).isEqualTo(400);
  }

  @Test
  void theOperatorTakesANameOutThroughAPastDaysReplay() throws IOException {
    String first = club.get("/daily").get("date").asText();
    play(ana);
    play(ben);
    club.post("", "{'timeZone':'" + zoneADayOn + "'}");
    String day = "/daily?date=" + first;
    String replay = club.get(day).get("replay").asText();
    String kept = record("/api/races/" + replay).players().get(0).name().text();

    server.post(
        "/api/admin/redact",
        "{'race':'" + replay + "','player':'p2'}",
        "Authorization",
        "Bearer op");

    assertThat(rows(club.get(day).get("results"), "name")).containsExactly(kept, "Someone");
    assertThat(record("/api/races/" + replay).players())
        .map(racer -> racer.name().text())
        .containsExactly(kept, "Someone");
  }

  @Test
  void aRoomThatWaitedForTheDayToPassCannotStart() {
    String first = club.get("/daily").get("date").asText();
    TestSocket late = ben.join(ben.post(club.path("/daily"), "").field("code"));
    club.post("", "{'timeZone':'" + zoneADayOn + "'}");
    late.send("{'type':'start'}");
    late.next(ServerMessage.Failure.class);
    assertThat(late.all(ServerMessage.Go.class)).isEmpty();
    assertThat(club.get("/daily?date=" + first).get("results")).isEmpty();
    assertThat(ben.get(club.path("/daily")).json().get("played").asBoolean()).isFalse();
  }

  private ServerMessage.Go play(TestPerson member) {
    TestSocket socket = member.join(member.post(club.path("/daily"), "").field("code"));
    ServerMessage.Go go = go(socket);
    TestClub.finish(socket, go);
    socket.next(ServerMessage.Results.class);
    return go;
  }

  private static ServerMessage.Go go(TestSocket socket) {
    socket.send("{'type':'start'}");
    return socket.next(ServerMessage.Go.class);
  }

  private RaceRecord record(String path) throws IOException {
    return RecordCodec.read(new ByteArrayInputStream(server.get(path).body().getBytes(UTF_8)));
  }
}
