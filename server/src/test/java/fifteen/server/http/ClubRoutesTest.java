package fifteen.server.http;

import static fifteen.server.http.TestClub.refusal;
import static fifteen.server.http.TestClub.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import fifteen.server.club.Club;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClubRoutesTest {
  private static final String[] OPERATOR = {"Authorization", "Bearer op"};

  @TempDir Path data;
  private TestServer server;
  private TestPerson ana;
  private TestPerson ben;
  private TestPerson cy;
  private TestClub club;

  @BeforeEach
  void start() {
    restartWith("FIFTEEN_ADMIN_PASSWORD=op");
    club = TestClub.of(ana, ben, cy);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void badInputIsRefusedByItsCause() {
    assertThat(
            List.of(
                refusal(server.post("/api/clubs", "{'name':'A'}")),
                refusal(ana.post("/api/clubs", "{}")),
                refusal(ana.post("/api/clubs", "{'name':'\\u202Eevil'}")),
                refusal(ana.post("/api/clubs", "{'name':'A','timeZone':'+02:00'}")),
                refusal(ana.post(club.path(""), "{'open':'no'}")),
                refusal(ana.post(club.path("/members/" + ben.id()), "{'role':'king'}")),
                refusal(ana.post(club.path("/members/nobody"), "{'role':'admin'}")),
                refusal(ana.post(club.path("/races/none"), "{'void':true}")),
                refusal(ana.get(club.path("/table?period=year"))),
                refusal(ana.get(club.path("/races?before=x"))),
                refusal(ana.get("/api/clubs/none")),
                refusal(ana.post("/api/clubs/none/members", ""))))
        .containsExactly(
            "401 unknown_key",
            "400 bad_name",
            "400 bad_name",
            "400 bad_message",
            "400 bad_message",
            "400 bad_message",
            "404 not_found",
            "404 no_such_race",
            "400 bad_message",
            "400 bad_message",
            "404 no_such_club",
            "404 no_such_club");
  }

  @Test
  void eachRoleCanDoNoMoreThanItsShare() {
    club.post("/members/" + ben.id(), "{'role':'admin'}");
    assertThat(
            List.of(
                cy.post(club.path(""), "{'name':'Mine'}"),
                cy.get(club.path("/blocked")),
                cy.delete(club.path("/members/" + ben.id())),
                ben.delete(club.path("/members/" + ana.id())),
                ben.post(club.path("/members/" + cy.id()), "{'role':'admin'}"),
                ben.delete(club.path(""))))
        .allMatch(answer -> refusal(answer).equals("403 not_allowed"));
    assertThat(
            List.of(
                ana.delete(club.path("/members/" + ana.id())),
                ana.post(club.path("/members/" + ana.id()), "{'role':'member'}"),
                ana.delete("/api/me")))
        .allMatch(answer -> refusal(answer).equals("409 owns_club"));
    club.post("/members/" + cy.id(), "{'role':'owner'}");
    assertThat(rows(club.get("").get("members"), "name", "role"))
        .containsExactly("Ana admin", "Ben admin", "Cy owner");
    assertThat(rows(cy.get("/api/me").json().get("clubs"), "name", "role"))
        .containsExactly("Tuesdays owner");
  }

  @Test
  void aClosedClubShowsNothingToStrangers() {
    TestPerson di = TestPerson.named(server, "Di");
    String room = club.room();
    assertThat(di.get(club.path("")).body()).contains("Ana").doesNotContain(room);
    assertThat(refusal(di.post(club.path("/room"), ""))).isEqualTo("403 not_allowed");
    club.post("", "{'open':false}");
    for (String route :
        List.of("", "/table", "/races", "/races.csv", "/daily", "/members/" + ana.id())) {
      assertThat(refusal(di.get(club.path(route)))).isEqualTo("403 not_allowed");
      assertThat(refusal(server.get(club.path(route)))).isEqualTo("403 not_allowed");
      assertThat(ben.get(club.path(route)).status()).isEqualTo(200);
    }
    assertThat(refusal(di.post(club.path("/members"), ""))).isEqualTo("403 not_allowed");
  }

  @Test
  void oneWhoIsRemovedIsBlockedFromTheRoomTooUntilThatIsLifted() {
    String code = club.room();
    assertThat(ana.delete(club.path("/members/" + ben.id())).status()).isEqualTo(204);
    server.close();
    server.startAgain();
    assertThat(club.room()).isEqualTo(code);
    assertThat(refusal(ben.post(club.path("/members"), ""))).isEqualTo("403 blocked");
    TestSocket socket = server.connect(code, "Fifteen-Key", ben.key());
    socket.send("{'type':'join','name':'Not Ben'}");
    assertThat(socket.next(ServerMessage.Failure.class).code()).isEqualTo(ErrorCode.BLOCKED);
    assertThat(rows(club.get("/blocked").get("people"), "name")).containsExactly("Ben");
    ana.delete(club.path("/blocked/" + ben.id()));
    assertThat(ben.post(club.path("/members"), "").status()).isEqualTo(204);
    ben.join(code);
    assertThat(club.get("").get("room").get("present").toString()).isEqualTo("[\"Ben\"]");
  }

  @Test
  void aRoomThatLapsedOpensAgainWithItsLastSettings() {
    restartWith("FIFTEEN_ROOM_IDLE_SECONDS=3");
    club = TestClub.of(ana);
    String code = club.room();
    TestSocket host = ana.join(code);
    host.send("{'type':'settings','settings':{'width':5,'chat':false,'open':false}}");
    host.next(ServerMessage.RoomChanged.class, changed -> changed.room().settings().width() == 5);
    host.send("{'type':'leave'}");
    await().atMost(Duration.ofSeconds(30)).until(() -> !club.get("").has("room"));
    assertThat(server.get("/api/rooms/" + club.room()).json().get("settings").toString())
        .contains("\"width\":5", "\"chat\":false", "\"open\":true");
  }

  @Test
  void aHostMakesTheirRoomAClubOfThePeopleInIt() {
    String code = ben.post("/api/rooms", "").field("code");
    ben.join(code);
    cy.join(code);
    server.join(code, "Guest");
    String body = "{'name':'New','room':'" + code + "'}";
    assertThat(refusal(cy.post("/api/clubs", body))).isEqualTo("403 not_allowed");
    var made = new TestClub(ben.post("/api/clubs", body).field("id"), ben);
    assertThat(rows(made.get("").get("members"), "name", "role"))
        .containsExactly("Ben owner", "Cy member");
    assertThat(made.room()).isEqualTo(code);
    assertThat(refusal(ben.post("/api/clubs", body))).isEqualTo("403 not_allowed");
  }

  @Test
  void deletingAClubClosesItsRoomAndKeepsItsReplays() {
    String race = club.race(ana, ben);
    TestSocket inside = ben.join(club.room());
    assertThat(
            rows(server.get("/api/admin/clubs", OPERATOR).json().get("clubs"), "members", "races"))
        .containsExactly("3 1");
    assertThat(server.delete("/api/admin/clubs/" + club.id()).status()).isEqualTo(401);
    assertThat(server.delete("/api/admin/clubs/" + club.id(), OPERATOR).status()).isEqualTo(204);
    assertThat(inside.closeCode()).isEqualTo(4003);
    assertThat(refusal(ana.get(club.path("")))).isEqualTo("404 no_such_club");
    assertThat(ana.get("/api/me").json().get("clubs")).isEmpty();
    assertThat(server.get("/api/races/" + race).status()).isEqualTo(200);
  }

  @Test
  void aClubOutlivesAnOwnerWhomTheOperatorForgets() {
    club.post("/members/" + cy.id(), "{'role':'admin'}");
    String race = club.race(ana, ben);
    String player = server.get("/api/races/" + race).json().at("/players/0/id").asText();
    server.post(
        "/api/admin/redact",
        "{'race':'" + race + "','player':'" + player + "','everywhere':true}",
        OPERATOR);
    assertThat(rows(cy.get(club.path("")).json().get("members"), "name", "role"))
        .containsExactly("Ben member", "Cy owner");
  }

  @Test
  void membersAndClubsAreBounded() {
    IntStream.range(3, Club.MAX_MEMBERS)
        .parallel()
        .forEach(i -> TestPerson.named(server, "M" + i).post(club.path("/members"), ""));
    assertThat(club.table()).hasSize(Club.MAX_MEMBERS);
    TestPerson late = TestPerson.named(server, "Late");
    assertThat(late.post(club.path("/members"), "").field("message")).contains("full");
    IntStream.range(0, Club.MAX_FOR_A_PERSON).forEach(i -> TestClub.of(late));
    assertThat(late.post("/api/clubs", "{'name':'More'}").field("message")).contains("50 clubs");
  }

  @Test
  void anAddressMakesOnlySoManyClubs() {
    restartWith("FIFTEEN_ROOMS_PER_MINUTE=30");
    IntStream.range(0, ClubRoutes.CLUBS_PER_MINUTE)
        .forEach(i -> TestClub.of(i % 2 == 0 ? ana : ben));
    assertThat(refusal(cy.post("/api/clubs", "{'name':'More'}"))).isEqualTo("429 rate_limited");
  }

  @Test
  void linksShowTheNameOfAnOpenClubOnAPublicServer() {
    club.post("", "{'name':'<b>\\'$1 & Co'}");
    List<String> links = List.of("/c/" + club.id(), "/r/" + club.room());
    for (String link : links) {
      assertThat(server.get(link).body())
          .contains("&lt;b&gt;&#34;$1 &amp; Co", "content=\"" + server.url("/preview.png"))
          .doesNotContain("<b>");
    }
    assertThat(server.get("/preview.png").header("Content-Type")).isEqualTo("image/png");
    club.post("", "{'open':false}");
    links.forEach(
        link -> assertThat(ana.get(link).body()).contains("<title>").doesNotContain("&amp; Co"));
    club.post("", "{'open':true}");
    server.close();
    server = TestServer.start(data, "FIFTEEN_PASSWORD=secret");
    links.forEach(
        link -> assertThat(server.get(link).body()).contains("<title>").doesNotContain("&amp; Co"));
  }

  private void restartWith(String variable) {
    if (server != null) {
      server.close();
    }
    server = TestServer.start(data, variable);
    ana = TestPerson.named(server, "Ana");
    ben = TestPerson.named(server, "Ben");
    cy = TestPerson.named(server, "Cy");
  }
}
