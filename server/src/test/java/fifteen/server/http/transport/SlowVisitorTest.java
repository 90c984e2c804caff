package fifteen.server.http.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Visitors who do not read, or do not finish sending. The header names each one's address. */
class SlowVisitorTest {
  private static final String[] SLOW = {"X-Forwarded-For", "192.0.2.1"};

  private final List<Socket> open = new ArrayList<>();
  @TempDir Path data;
  private TestServer server;

  @AfterEach
  void stop() throws IOException {
    hangUp();
    server.close();
  }

  @Test
  void stalledDownloadsAreBoundedForTheirAddressAndThenCut() throws IOException {
    start(300);
    String path = "/api/races/" + race(99);
    String whole = server.get(path).body();
    for (int i = 0; i < Downloads.STREAMS_PER_ADDRESS; i++) {
      assertThat(statusOf(send(get(path)))).isEqualTo("HTTP/1.1 200");
    }
    TestServer.Answer refused = server.get(path, SLOW[0], SLOW[1], "Accept-Encoding", "gzip");
    assertThat(refused.field("code")).isEqualTo("rate_limited");
    assertThat(refused.header("Content-Encoding")).isEmpty();
    assertThat(server.get("/api/server", SLOW).status()).isEqualTo(200);
    assertThat(server.get(path).body()).isEqualTo(whole).endsWith("}");

    await()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> server.get(path, SLOW).status() == 200);
    assertThat(open.get(0).getInputStream().readAllBytes()).hasSizeLessThan(whole.length());
  }

  @Test
  void readersWhoStallHoldNoThread() throws IOException {
    start(0);
    String record = get("/api/races/" + race(99));
    String pages = get("/").repeat(400);
    for (int i = 0; i < 70; i++) {
      assertThat(statusOf(send(record))).matches("HTTP/1.1 (200|429)");
      assertThat(statusOf(send(pages))).isEqualTo("HTTP/1.1 200");
    }
    await().atMost(Duration.ofSeconds(25)).until(() -> busyThreads() == 0);
    assertThat(server.get("/healthz").status()).isEqualTo(200);
  }

  @Test
  void aClassOpensOneReplayAtOnce() throws IOException {
    start(300);
    String request = get("/api/races/" + race(1));
    for (int i = 0; i < 100; i++) {
      send(request);
    }
    for (Socket pupil : open) {
      assertThat(statusOf(pupil)).isEqualTo("HTTP/1.1 200");
    }
  }

  @Test
  void requestsInFlightAreBoundedForTheirAddress() throws IOException {
    start(5);
    for (int i = 0; i < 20; i++) {
      send(
          get("/api/rooms")
              .replace("GET", "POST")
              .replace("\r\n\r\n", "\r\nContent-Length: 9\r\n\r\n{"));
    }
    await()
        .atMost(Duration.ofSeconds(25))
        .until(() -> server.get("/api/server", SLOW).field("code").equals("rate_limited"));
    assertThat(server.get("/healthz").status()).isEqualTo(200);
    hangUp();
    await()
        .atMost(Duration.ofSeconds(25))
        .until(() -> server.get("/api/server", SLOW).status() == 200);
  }

  @Test
  void aBodyMayArriveByteByByte() throws IOException {
    start(300);
    Socket slow = send("POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 11\r\n\r\n");
    for (byte one : "{\"width\":3}".getBytes(UTF_8)) {
      slow.getOutputStream().write(one);
      server.get("/healthz");
    }
    assertThat(statusOf(slow)).isEqualTo("HTTP/1.1 201");
  }

  @Test
  void aStoppingServerAnswersWhatItHasTakenAndRefusesTheRest() throws IOException {
    start(300);
    Socket slow =
        send(
            "POST /api/people HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 14\r\n\r\n");
    assertThat(slow.getInputStream().readNBytes(25)).asString().startsWith("HTTP/1.1 100");
    assertThat(server.get("/api/server").status()).isEqualTo(200);

    var stopped = CompletableFuture.runAsync(server::close);
    await().until(() -> server.get("/api/server").field("code").equals("unavailable"));
    slow.getOutputStream().write("{\"name\":\"Ana\"}".getBytes(UTF_8));

    assertThat(statusOf(slow)).isEqualTo("HTTP/1.1 201");
    stopped.join();
  }

  private void start(int socketsPerAddress) {
    server =
        TestServer.start(
            data,
            "FIFTEEN_TRUSTED_PROXIES=127.0.0.1",
            "FIFTEEN_SOCKETS_PER_ADDRESS=" + socketsPerAddress);
  }

  /** Two racers each take so many thousand steps. */
  private String race(int thousands) {
    String code = server.room("{'board':'1 2 3/4 5 6/0 7 8','countdownSeconds':0}");
    List<TestSocket> racers = List.of(server.join(code, "Ana"), server.join(code, "Ben"));
    racers.get(0).send("{'type':'start'}");
    String race = racers.get(0).next(Go.class).race();
    for (TestSocket racer : racers) {
      IntStream.range(0, thousands).forEach(n -> racer.move(race, n * 1000, "DU".repeat(500)));
      racer.move(race, thousands * 1000, "LL");
    }
    racers.get(0).next(Results.class);
    await().until(() -> server.get("/api/races/" + race).status() == 200);
    return race;
  }

  /** Threads that are inside a request, whether they work or wait. */
  private static long busyThreads() {
    return Thread.getAllStackTraces().values().stream()
        .filter(stack -> List.of(stack).toString().contains("ServletChannel.handle"))
        .count();
  }

  private static String get(String path) {
    return "GET %s HTTP/1.1\r\nHost: x\r\n%s: %s\r\n\r\n".formatted(path, SLOW[0], SLOW[1]);
  }

  private Socket send(String request) throws IOException {
    var socket = new Socket();
    open.add(socket);
    socket.setReceiveBufferSize(4096);
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(25_000);
    socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
    socket.getOutputStream().write(request.getBytes(UTF_8));
    return socket;
  }

  private static String statusOf(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes(12), UTF_8);
  }

  private void hangUp() throws IOException {
    for (Socket socket : open) {
      socket.close();
    }
  }
}
