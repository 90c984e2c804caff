package fifteen.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.TestServer;
import fifteen.server.TestServer.Answer;
import fifteen.server.TestSocket;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolverRoutesTest {
  private static final String HARDEST = "8 6 7/2 5 4/3 0 1";

  private TestServer server;

  @BeforeEach
  void start(@TempDir Path data) {
    server = TestServer.start(data, "FIFTEEN_TRUSTED_PROXIES=127.0.0.1");
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aRaceIsReviewedOnlyOnceItHasEndedAndThenBoardByBoard() {
    TestSocket ana = race("'width':3,'height':3,'format':'marathon','count':3");
    ServerMessage.Go go = ana.next(ServerMessage.Go.class);
    String path = "/api/races/" + go.race() + "/review";
    assertRefused(server.get(path), 404, "no_such_race");

    forfeit(ana);
    assertThat(server.get(path).status()).isEqualTo(202);
    JsonNode solutions =
        await()
            .atMost(Duration.ofSeconds(60))
            .until(() -> server.get(path), answer -> answer.status() == 200)
            .json()
            .path("boards");
    assertThat(solutions).hasSize(3);
    for (int stage = 0; stage < 3; stage++) {
      Board board = go.boards().boards().get(stage);
      var steps = new Steps(solutions.path(stage).path("steps").asText());
      assertThat(board.after(steps)).contains(Board.won(board.size()));
      assertThat(solutions.path(stage).path("optimal").asBoolean()).isTrue();
    }
  }

  @Test
  void aHintTakesAnySpellingOfABoard() {
    assertThat(hint("[[1,2,3],[4,5,6],[_,7,8]]").body())
        .isEqualTo("{\"length\":2,\"optimal\":true,\"steps\":\"LL\"}");
    assertThat(hint("1 2/3 0").field("length")).isEqualTo("0");
  }

  @Test
  void aBadBoardIsRefusedWithItsCause() {
    assertRefused(hint("2 1/3 0"), 400, "bad_board");
    assertThat(hint("2 1/3 0").field("message")).contains("unsolvable");
    assertThat(hint("2 1 3/4 5 6/7 8 0").body())
        .contains("\"reason\":\"unsolvable\",\"values\":{\"first\":2,\"second\":1}");
    assertRefused(server.post("/api/hint", "{'board':7}"), 400, "bad_board");
    assertRefused(server.post("/api/hint", ""), 400, "bad_board");
    assertRefused(hint("1 ".repeat(10_000)), 413, "too_large");
  }

  @Test
  void thereIsNoHintForABoardWhileItIsRacedEvenIfOneIsCached() {
    assertThat(hint(HARDEST).field("length")).isEqualTo("31");
    TestSocket ana = race("'board':'" + HARDEST + "'");
    ana.next(ServerMessage.Go.class);
    assertRefused(hint(HARDEST), 409, "in_race");

    forfeit(ana);
    assertThat(hint(HARDEST).field("length")).isEqualTo("31");
  }

  @Test
  void eachAddressHasItsOwnAllowanceOfHints() {
    for (int i = 0; i < SolverRoutes.HINTS_PER_MINUTE; i++) {
      assertThat(hint(HARDEST).status()).isEqualTo(200);
    }
    assertRefused(hint(HARDEST), 429, "rate_limited");
    Answer other = server.post("/api/hint", "{'board':'1 2/0 3'}", "X-Forwarded-For", "192.0.2.1");
    assertThat(other.status()).isEqualTo(200);
  }

  private TestSocket race(String settings) {
    TestSocket ana = server.join(server.room("{'countdownSeconds':0," + settings + "}"), "Ana");
    ana.send("{'type':'start'}");
    return ana;
  }

  private static void forfeit(TestSocket racer) {
    racer.send("{'type':'forfeit'}");
    racer.next(ServerMessage.Results.class);
  }

  private Answer hint(String board) {
    return server.post("/api/hint", "{'board':'" + board + "'}");
  }

  private static void assertRefused(Answer answer, int status, String code) {
    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertThat(answer.field("code")).isEqualTo(code);
  }
}
