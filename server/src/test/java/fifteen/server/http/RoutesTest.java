package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoutesTest {
  @TempDir static Path data;
  private static TestServer server;

  @BeforeAll
  static void start() {
    server = TestServer.start(data, "FIFTEEN_PUBLIC_URL=https://games.example/fifteen");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aPageHasItsBaseAPreviewAndAPolicy() {
    TestServer.Answer page = server.get("/fifteen/r/ABCDEF");
    assertThat(page.body())
        .contains("<base href=\"/fifteen/\">", "og:title\" content=\"Come and race");
    assertThat(page.header("Content-Security-Policy")).startsWith("default-src 'self'");
    assertThat(server.get("/fifteen/api/server").field("inviteUrl"))
        .isEqualTo("https://games.example/fifteen/");
  }

  @Test
  void anAssetIsGzippedOnRequestAndKeptForGood() {
    String script =
        "/fifteen/"
            + Pattern.compile("assets/[^\"]+\\.js")
                .matcher(server.get("/fifteen/").body())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    assertThat(server.get(script).header("Cache-Control")).contains("immutable");
    assertThat(server.get(script).body()).contains("import");
    assertThat(server.get(script, "Accept-Encoding", "gzip").header("Content-Encoding"))
        .isEqualTo("gzip");
    assertThat(server.get(script).header("Vary")).isEqualTo("Accept-Encoding");
    assertThat(server.get(script).header("Content-Type"))
        .matches("text/javascript; ?charset=utf-8");
    assertThat(server.get("/fifteen/assets/gone.js", "Accept", "text/html").field("code"))
        .isEqualTo("not_found");
  }

  @Test
  void theRootStillHasTheHealthCheckAndLeadsToTheGame() {
    assertThat(Stream.of("/healthz", "/fifteen/healthz"))
        .allMatch(path -> server.get(path).status() == 200);
    assertThat(server.get("/").header("Location")).endsWith("/fifteen/");
  }

  @ParameterizedTest
  @CsvSource({
    "api/nothing, 404, not_found",
    "assets/gone.js, 404, not_found",
    "api/rooms/AAAAAA, 404, no_such_room",
    "api/races/x, 404, no_such_race",
    "ws/rooms/AAAAAA, 426, upgrade_required"
  })
  void aFailureIsJsonWithACode(String path, int status, String code) {
    TestServer.Answer answer = server.get("/fifteen/" + path);
    assertThat(answer.status() + " " + answer.field("code")).isEqualTo(status + " " + code);
  }

  @ParameterizedTest
  @CsvSource({
    "GET /fifteen/r/%zz, , 400, bad_message",
    "GET /fifteen/../../x, , 400, bad_message",
    "GET /fifteen/ /, , 400, bad_message",
    "GET /elsewhere, , 404, not_found",
    "DELETE /elsewhere, , 404, not_found",
    "POST /fifteen/api/rooms, Content-Length: x, 400, bad_message",
    "GET /fifteen/LONG, , 414, too_large",
    "GET /fifteen/, Cookie: LONG, 431, too_large",
    "GET /fifteen/ws/rooms/AAAAAA, Sec-WebSocket-Version: 8, 426, upgrade_required",
    "GET /fifteen/ws/rooms/AAAAAA, Sec-WebSocket-Version: 13, 400, bad_message",
    "POST /fifteen/ws/rooms/AAAAAA, Sec-WebSocket-Version: 13, 405, bad_message",
    "GET /fifteen/ws/rooms/AAAAAA?key=%zz, Sec-WebSocket-Version: 13|Sec-WebSocket-Key: AAAA, 400, bad_message",
    "GET /fifteen/ws/nothing, Sec-WebSocket-Version: 13, 404, not_found"
  })
  void aRequestThatReachesNoRouteFailsAsJsonToo(String line, String header, int status, String code)
      throws IOException {
    String request =
        line
            + " HTTP/1.1\r\nHost: x\r\nAccept: text/html\r\nConnection: close, upgrade\r\nUpgrade: websocket\r\n"
            + (header == null ? "" : header.replace("|", "\r\n") + "\r\n")
            + "\r\n";
    assertThat(server.raw(request.replace("LONG", "x".repeat(8200)).getBytes(UTF_8)))
        .startsWith("HTTP/1.1 " + status)
        .contains(
            "Content-Type: application/json", "\r\n{\"code\":\"" + code + "\",\"message\":\"");
  }

  @Test
  void aLargeBodyIsRefused() {
    assertThat(server.post("/fifteen/api/rooms", " ".repeat(16 * 1024)).status()).isEqualTo(201);
    assertThat(server.post("/fifteen/api/rooms", " ".repeat(16 * 1024 + 1)).field("code"))
        .isEqualTo("too_large");
  }

  @Test
  void bodiesThatNeverArriveHoldNoThreads() throws IOException {
    var silent = new ArrayList<Socket>();
    for (int i = 0; i < 100; i++) {
      silent.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
      silent
          .get(i)
          .getOutputStream()
          .write(
              "POST /fifteen/api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
                  .getBytes(UTF_8));
    }
    assertThat(server.get("/healthz").status()).isEqualTo(200);
    for (Socket socket : silent) {
      assertThat(socket.getInputStream().available()).as("answered only by timing out").isZero();
      socket.close();
    }
  }
}
