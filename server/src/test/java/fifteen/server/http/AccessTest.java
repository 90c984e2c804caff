package fifteen.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage.Failure;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
  private static final String PASSWORD = "FIFTEEN_PASSWORD=sesame";
  private static final String[] BEARER = {"Authorization", "Bearer sesame"};

  @TempDir Path data;

  @Test
  void aCookieOutlivesARestartAndAStormOfGuessesButNotANewPassword() {
    String cookie;
    try (var server = TestServer.start(data, PASSWORD)) {
      assertThat(Stream.of("/api/server", "/api/races/x", "/metrics", "/metrics/"))
          .allMatch(path -> server.get(path).status() == 401);
      assertThat(server.get("/healthz").status()).isEqualTo(200);
      cookie =
          server.post("/api/login", "{'password':'sesame'}").header("Set-Cookie").split(";", 2)[0];
    }
    try (var server = TestServer.start(data, PASSWORD)) {
      IntStream.range(0, 30)
          .forEach(
              n ->
                  assertThat(server.post("/api/login", "{'password':'no'}").status())
                      .isEqualTo(401));
      assertThat(server.post("/api/login", "{'password':'sesame'}").status()).isEqualTo(429);
      assertThat(server.get("/api/server", BEARER).status()).isEqualTo(429);
      assertThat(server.get("/api/server", "Cookie", cookie).status()).isEqualTo(200);
    }
    try (var server = TestServer.start(data, "FIFTEEN_PASSWORD=another")) {
      assertThat(server.get("/api/server", "Cookie", cookie).status()).isEqualTo(401);
    }
  }

  @Test
  void theCookieIsForThisSiteAloneAndHiddenFromScripts() {
    try (var server =
        TestServer.start(data, PASSWORD, "FIFTEEN_PUBLIC_URL=https://games.example/f")) {
      assertThat(
              server
                  .post("/f/api/login", "{'password':'sesame'}", "Origin", "https://games.example")
                  .header("Set-Cookie")
                  .split("; ", -1))
          .contains("Path=/f/", "Max-Age=31536000", "HttpOnly", "SameSite=Lax", "Secure");
    }
  }

  @Test
  void aBearerMayBeSentAsLatin1OrAsUtf8() throws IOException {
    try (var server = TestServer.start(data, "FIFTEEN_PASSWORD=sésame")) {
      String request = "GET /api/server HTTP/1.0\r\nAuthorization: Bearer %s\r\n\r\n";
      assertThat(server.raw(request.formatted("sésame").getBytes(ISO_8859_1))).contains(" 200 ");
      assertThat(server.raw(request.formatted("sésame").getBytes(UTF_8))).contains(" 200 ");
      assertThat(server.raw(request.formatted("se\u0301same").getBytes(UTF_8))).contains(" 200 ");
      assertThat(server.raw(request.formatted("sesame").getBytes(UTF_8))).contains(" 401 ");
    }
  }

  @Test
  void anAddressHasSevenConnectionsForEachSocketThatItIsAllowed() throws IOException {
    try (var server = TestServer.start(data, "FIFTEEN_SOCKETS_PER_ADDRESS=1")) {
      var open = new ArrayList<Socket>();
      for (int i = 0; i < 8; i++) {
        open.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
      }
      open.get(7).setSoTimeout(20_000);
      assertThat(open.get(7).getInputStream().read()).isEqualTo(-1);
      for (Socket socket : open) {
        socket.close();
      }
      await().ignoreExceptions().until(() -> server.get("/healthz").status() == 200);
    }
  }

  @Test
  void aWatchKeyPassesBothPasswordsButOnlyToWatchOneRoom() {
    try (var server = TestServer.start(data, PASSWORD)) {
      String code = server.post("/api/rooms", "{'password':'inner'}", BEARER).field("code");
      String other = server.post("/api/rooms", "", BEARER).field("code");
      String key =
          "?key="
              + server
                  .connect(code, BEARER)
                  .join("'name':'Ana','password':'inner'")
                  .welcome()
                  .watchKey();

      TestSocket overlay = server.connect(code + key);
      overlay.send("{'type':'join','name':'Eve','password':'inner'}");
      assertThat(overlay.next(Failure.class).code()).isEqualTo(ErrorCode.NOT_MEMBER);
      assertThat(overlay.join("'role':'spectator'").welcome().room().members()).hasSize(1);
      assertThatThrownBy(() -> server.connect(other + key))
          .hasCauseInstanceOf(WebSocketHandshakeException.class);
    }
  }

  @Test
  void pastThirtyWrongGuessesOnlyATokenWorks() {
    try (var server = TestServer.start(data)) {
      String code = server.room("{'password':'inner'}");
      String token = server.connect(code).join("'name':'Ana','password':'inner'").welcome().token();
      TestSocket guesser = server.connect(code);
      for (int n = 0; n < 15; n++) {
        guesser.send("{'type':'join','name':'Eve','password':'guess'}");
        assertThat(guesser.next(Failure.class).code()).isEqualTo(ErrorCode.WRONG_PASSWORD);
        assertThat(server.get("/api/rooms/AAAA" + n).status()).isEqualTo(404);
      }
      guesser.send("{'type':'join','name':'Eve','password':'inner'}");
      assertThat(guesser.next(Failure.class).code()).isEqualTo(ErrorCode.RATE_LIMITED);
      assertThat(server.get("/api/rooms/" + code).status()).isEqualTo(429);
      assertThat(server.connect(code).join("'token':'" + token + "'").welcome().you())
          .isEqualTo("m1");
    }
  }

  @Test
  void aClassroomBehindOneAddressGetsIntoALockedRoom() {
    try (var server = TestServer.start(data, "FIFTEEN_SOCKETS_PER_ADDRESS=")) {
      String code = server.room("{'password':'inner','maxPlayers':40}");
      for (int n = 0; n < 40; n++) {
        TestSocket pupil = server.connect(code);
        pupil.send("{'type':'join','name':'Pupil'}");
        assertThat(pupil.join("'name':'Pupil','password':'inner'").welcome().room().members())
            .hasSize(n + 1);
      }
    }
  }

  @Test
  void onlyOurOwnPagesMayCall() {
    try (var server = TestServer.start(data, "FIFTEEN_PUBLIC_URL=https://games.example:443")) {
      assertThat(Stream.of(server.url(""), "https://games.example"))
          .allMatch(origin -> server.post("/api/rooms", "", "Origin", origin).status() == 201);
      assertThat(Stream.of("null", "http://127.0.0.1:1", "https://games.example.org"))
          .allMatch(
              origin ->
                  server
                      .post("/api/rooms", "", "Origin", origin)
                      .field("code")
                      .equals("bad_origin"));
      assertThat(
              server
                  .post(
                      "/api/rooms",
                      "",
                      "Origin",
                      "https://evil.example",
                      "X-Forwarded-Host",
                      "evil.example")
                  .status())
          .isEqualTo(403);
      assertThatThrownBy(() -> server.connect("AAAAAA", "Origin", "https://evil.example"))
          .hasCauseInstanceOf(WebSocketHandshakeException.class);
    }
  }

  @Test
  void aTrustedProxyIsReadFromTheRightAndAHouseholdsIpv6IsOneAddress() {
    try (var server =
        TestServer.start(
            data,
            "FIFTEEN_ROOMS_PER_MINUTE=1",
            "FIFTEEN_TRUSTED_PROXIES=127.0.0.1, 198.51.100.0/25")) {
      assertThat(
              Stream.of(
                  "192.0.2.1",
                  "192.0.2.7, 192.0.2.1:4711, 198.51.100.9",
                  "192.0.2.1, 198.51.100.200",
                  "2001:db8::1",
                  "[2001:db8::2]:80",
                  "2001:db8:0:1::1"))
          .map(hops -> server.post("/api/rooms", "", "X-Forwarded-For", hops).status())
          .containsExactly(201, 429, 201, 201, 429, 201);
    }
  }
}
