package fifteen.server.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage.Failure;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CeilingsTest {
  @TempDir Path data;

  @Test
  void pastTheRoomCeilingNobodyIsEvictedAndAnIdleRoomMakesWay() {
    try (var server =
        TestServer.start(data, "FIFTEEN_MAX_ROOMS=1", "FIFTEEN_ROOM_IDLE_SECONDS=3")) {
      String code = server.room("");
      TestSocket ana = server.join(code, "Ana");
      TestServer.Answer refused = server.post("/api/rooms", "");
      assertThat(
              refused.status() + " " + refused.field("code") + " " + refused.header("Retry-After"))
          .isEqualTo("429 server_full 60");
      ana.send("{'type':'addBot','level':1}");
      ana.next(RoomChanged.class, changed -> changed.room().members().size() == 2);
      ana.raw().abort();
      await()
          .atMost(Duration.ofSeconds(30))
          .until(() -> server.post("/api/rooms", "").status() == 201);
      server.close();
      server.startAgain();
      assertThat(server.get("/api/rooms/" + code).status()).isEqualTo(404);
    }
  }

  @Test
  void oneAddressCannotHoardSilentConnections() throws IOException {
    try (var server = TestServer.start(data, "FIFTEEN_SOCKETS_PER_ADDRESS=1")) {
      var hoard = new ArrayList<Socket>();
      for (int i = 0; i < 8; i++) {
        hoard.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
        hoard.get(i).setSoTimeout(5);
      }
      await().until(() -> hoard.stream().filter(CeilingsTest::isEnded).count() == 1);
      for (Socket socket : hoard) {
        socket.close();
      }
      await().ignoreExceptions().until(() -> server.get("/healthz").status() == 200);
    }
  }

  private static boolean isEnded(Socket socket) {
    try {
      return socket.getInputStream().read() < 0;
    } catch (IOException e) {
      return !(e instanceof SocketTimeoutException);
    }
  }

  @ParameterizedTest
  @CsvSource({"FIFTEEN_MAX_SOCKETS=1, SERVER_FULL", "FIFTEEN_SOCKETS_PER_ADDRESS=1, RATE_LIMITED"})
  void pastASocketCeilingOnlyTheNewcomerIsRefused(String ceiling, ErrorCode refusal) {
    try (var server = TestServer.start(data, ceiling)) {
      String code = server.room("");
      TestSocket ana = server.join(code, "Ana");
      TestSocket late = server.connect(code);
      assertThat(late.next(Failure.class).code()).isEqualTo(refusal);
      assertThat(late.closeCode()).isEqualTo(1013);
      ana.send("{'type':'leave'}");
      assertThat(ana.closeCode()).isEqualTo(1000);
      await().until(() -> server.metric("fifteen_sockets") == 0);
      assertThat(server.join(code, "Ben").welcome().room().host()).isEqualTo("m2");
    }
  }
}
