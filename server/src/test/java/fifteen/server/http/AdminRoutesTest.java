package fifteen.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminRoutesTest {
  private static final String PASSWORD = "FIFTEEN_ADMIN_PASSWORD=boss";
  private static final String[] OPERATOR = {"Authorization", "Bearer boss"};

  @TempDir Path data;

  @Test
  void withoutAPasswordThereIsNoOperator() {
    try (var server = TestServer.start(data)) {
      assertThat(server.get("/admin").status()).isEqualTo(404);
      assertThat(server.get("/api/admin/rooms", "Authorization", "Bearer ").status())
          .isEqualTo(404);
      assertThat(server.post("/api/admin/login", "{'password':''}").status()).isEqualTo(404);
    }
  }

  @Test
  void everyRouteNeedsThePassword() {
    try (var server = TestServer.start(data, PASSWORD)) {
      assertThat(server.get("/admin").status()).isEqualTo(200);
      assertThat(
              Stream.of(
                  server.get("/api/admin/status"),
                  server.get("/api/admin/rooms"),
                  server.get("/api/admin/clubs"),
                  server.delete("/api/admin/clubs/any"),
                  server.delete("/api/admin/rooms/" + server.room("{}")),
                  server.post("/api/admin/redact", "{'race':'a','player':'b'}")))
          .map(TestServer.Answer::status)
          .containsOnly(401);
    }
  }

  @Test
  void neitherPasswordStandsForTheOther() {
    try (var server =
        TestServer.start(
            data,
            PASSWORD,
            "FIFTEEN_PASSWORD=friends",
            "FIFTEEN_PUBLIC_URL=http://games.example/f")) {
      assertThat(server.get("/f/api/admin/status", OPERATOR).status()).isEqualTo(200);
      assertThat(server.get("/f/api/admin/status", "Authorization", "Bearer friends").status())
          .isEqualTo(401);
      assertThat(server.get("/f/api/server", OPERATOR).status()).isEqualTo(401);

      String login = server.post("/f/api/admin/login", "{'password':'boss'}").header("Set-Cookie");
      assertThat(login).contains("HttpOnly", "Path=/f/").doesNotContain("boss");
      String cookie = login.split(";", 2)[0];
      assertThat(server.get("/f/api/admin/rooms", "Cookie", cookie).status()).isEqualTo(200);
      assertThat(
              server
                  .get(
                      "/f/api/admin/rooms", "Cookie", cookie, "Origin", "https://elsewhere.example")
                  .status())
          .isEqualTo(403);
    }
  }

  @Test
  void guessesAreLimited() {
    try (var server = TestServer.start(data, PASSWORD)) {
      assertThat(
              Stream.generate(
                      () -> server.post("/api/admin/login", "{'password':'guess'}").status())
                  .limit(30))
          .containsOnly(401);
      assertThat(server.get("/api/admin/status", OPERATOR).status()).isEqualTo(429);
    }
  }

  @Test
  void theOperatorSeesTheLoadAndClosesARoom() {
    try (var server = TestServer.start(data, PASSWORD)) {
      String code = server.room("{}");
      TestSocket ana = server.join(code, "Ana");
      JsonNode status = server.get("/api/admin/status", OPERATOR).json();
      assertThat(List.of("rooms", "sockets")).map(key -> status.get(key).asInt()).containsOnly(1);
      assertThat(List.of("heapUsedBytes", "heapMaxBytes", "databaseBytes", "diskFreeBytes"))
          .allMatch(key -> status.get(key).asLong() > 0);
      assertThat(server.get("/api/admin/rooms", OPERATOR).body())
          .isEqualTo(
              "{\"rooms\":[{\"code\":\""
                  + code
                  + "\",\"phase\":\"lobby\",\"members\":1,\"spectators\":0}]}");

      assertThat(server.delete("/api/admin/rooms/" + code, OPERATOR).status()).isEqualTo(204);
      assertThat(ana.closeCode()).isEqualTo(4003);
      assertThat(server.delete("/api/admin/rooms/" + code, OPERATOR).field("code"))
          .isEqualTo("no_such_room");
    }
  }

  @Test
  void theOperatorListsAndDeletesClubs() {
    try (var server = TestServer.start(data, PASSWORD)) {
      List<TestPerson> owners =
          Stream.generate(() -> TestPerson.named(server, "Ana")).limit(51).toList();
      List<String> clubs =
          owners.stream()
              .map(owner -> owner.post("/api/clubs", "{'name':'Club'}").field("id"))
              .toList();
      var first = server.get("/api/admin/clubs", OPERATOR);
      var second = server.get("/api/admin/clubs?before=" + first.field("next"), OPERATOR);
      assertThat(
              Stream.of(first, second).flatMap(page -> page.json().findValuesAsText("id").stream()))
          .containsExactlyInAnyOrderElementsOf(clubs);
      assertThat(second.json().has("next")).isFalse();
      assertThat(server.get("/api/admin/clubs?before=x", OPERATOR).status()).isEqualTo(400);

      TestSocket seat =
          owners
              .get(0)
              .join(owners.get(0).post("/api/clubs/" + clubs.get(0) + "/room", "").field("code"));
      assertThat(server.delete("/api/admin/clubs/" + clubs.get(0), OPERATOR).status())
          .isEqualTo(204);
      assertThat(seat.closeCode()).isEqualTo(4003);
      assertThat(server.delete("/api/admin/clubs/" + clubs.get(0), OPERATOR).field("code"))
          .isEqualTo("no_such_club");
    }
  }

  @Test
  void theClubOfSomeoneWhomTheOperatorForgetsPassesOn() {
    try (var server = TestServer.start(data, PASSWORD)) {
      var rude = TestPerson.named(server, "Rude");
      var ben = TestPerson.named(server, "Ben");
      ben.post(
          "/api/clubs/" + rude.post("/api/clubs", "{'name':'Club'}").field("id") + "/members", "");
      String race = rude.raceAlone();
      String racer = server.get("/api/races/" + race).json().at("/players/0/id").asText();
      server.post(
          "/api/admin/redact",
          "{'race':'" + race + "','player':'" + racer + "','everywhere':true}",
          OPERATOR);
      assertThat(ben.get("/api/me").json().at("/clubs/0/role").asText()).isEqualTo("owner");
    }
  }

  @Test
  void aNameIsTakenOutOfOneRecordOrOfAll() {
    try (var server = TestServer.start(data, PASSWORD)) {
      var rude = TestPerson.named(server, "Rude");
      String first = rude.raceAlone();
      String second = rude.raceAlone();
      String racer = server.get("/api/races/" + first).json().at("/players/0/id").asText();
      String body = "{'race':'" + first + "','player':'" + racer + "'";

      assertThat(
              server
                  .post("/api/admin/redact", "{'race':'" + first + "','player':'x'}", OPERATOR)
                  .status())
          .isEqualTo(404);
      assertThat(server.post("/api/admin/redact", body + "}", OPERATOR).status()).isEqualTo(204);
      assertThat(server.get("/api/races/" + first).body())
          .contains("Someone")
          .doesNotContain("Rude");
      assertThat(server.get("/api/races/" + second).body()).contains("Rude");

      assertThat(server.post("/api/admin/redact", body + ",'everywhere':true}", OPERATOR).status())
          .isEqualTo(204);
      assertThat(server.get("/api/races/" + second).body())
          .contains("Someone")
          .doesNotContain("Rude");
      assertThat(rude.get("/api/me").status()).isEqualTo(401);
    }
  }
}
