package fifteen.server.http;

import static fifteen.server.http.TestClub.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.TestPerson;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClubScreenRoutesTest {
  @TempDir Path data;
  private TestServer server;
  private TestPerson ana;
  private TestPerson ben;
  private TestClub club;
  private String token;

  @BeforeEach
  void start() {
    server = TestServer.start(data, "FIFTEEN_ADMIN_PASSWORD=op");
    ana = TestPerson.named(server, "Ana");
    ben = TestPerson.named(server, "Ben");
    club = TestClub.of(ana, ben);
    token = club.get("/screen").get("token").asText();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void theTokenFollowsTheClubFromRoomToRoom() {
    assertThat(screen(token).body()).isEqualTo("{\"club\":\"Tuesdays\"}");
    ana.post(club.path("/daily"), "");
    assertThat(screen(token).json().has("room")).isFalse();

    String first = club.room();
    assertThat(screen(token).json().at("/room/code").asText()).isEqualTo(first);
    server.delete("/api/admin/rooms/" + first, "Authorization", "Bearer op");
    await().until(() -> !screen(token).json().has("room"));

    String second = club.room();
    assertThat(screen(token).json().at("/room/code").asText())
        .isEqualTo(second)
        .isNotEqualTo(first);
  }

  @Test
  void theTokenPassesBothPasswordsAndNeverRevealsTheInvitation() {
    String code = club.room();
    TestSocket host = ana.join(code);
    host.send("{'type':'settings','settings':{'password':'inner'}}");
    host.next(ServerMessage.WatchKey.class);
    server.close();
    server = TestServer.start(data, "FIFTEEN_PASSWORD=outer");

    JsonNode found = screen(token).json();
    ServerMessage.Welcome welcome =
        server
            .connect(code + "?key=" + found.at("/room/key").asText())
            .join("'role':'spectator'")
            .welcome();
    assertThat(welcome.room().locked()).isTrue();
    assertThat(token + found + welcome).doesNotContain(club.id());
    assertThat(refusal(server.get(club.path("")))).isEqualTo("401 unauthorized");
  }

  @Test
  void onlyAdminsAreGivenItAndOnlyTheWholeTokenOfALivingClubWorks() {
    assertThat(refusal(ben.get(club.path("/screen")))).isEqualTo("403 not_allowed");
    TestClub.of(ben);
    String ofTheNextClub = token.replaceFirst("^1-", "2-");
    assertThat(List.of(club.id(), "1-", token + "x", "9".repeat(30) + "-x", ofTheNextClub))
        .extracting(wrong -> refusal(screen(wrong)))
        .containsOnly("404 no_such_club");

    ana.delete(club.path(""));
    assertThat(refusal(screen(token))).isEqualTo("404 no_such_club");
  }

  private TestServer.Answer screen(String offered) {
    return server.get("/api/screens/" + offered);
  }
}
