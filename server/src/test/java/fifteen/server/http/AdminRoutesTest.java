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
