package fifteen.server.http.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage.Chat;
import fifteen.protocol.message.ServerMessage.Failure;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Pong;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.protocol.message.ServerMessage.Welcome;
import fifteen.server.RawSocket;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.eclipse.jetty.server.internal.HttpConnection;
import org.eclipse.jetty.websocket.core.util.MethodHolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every test runs on the direct connector, and again on Jetty's own. */
@ParameterizedClass(name = "stock Jetty: {0}")
@ValueSource(booleans = {false, true})
class SocketTest {
  private static final String LONG_CHAT =
      "{'type':'chat','text':'" + "👩‍👩‍👧‍👦".repeat(300) + "'}";

  private static TestServer server;

  @Parameter boolean stock;

  @BeforeParameterizedClassInvocation
  static void start(boolean stock, @TempDir Path data) {
    System.setProperty(Transport.STOCK_JETTY, String.valueOf(stock));
    try {
      server = TestServer.start(data);
    } finally {
      System.clearProperty(Transport.STOCK_JETTY);
    }
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    server.close();
  }

  @Test
  void theChosenConnectorIsInUse() throws JMException {
    server.join(server.room(""), "Ana");
    assertThat(live(StockConnection.class) > 0).isEqualTo(stock);
  }

  @Test
  void aCrowdSeesTheWholeRaceInOrder() {
    String code = server.room("{'board':'1 2 3/4 5 6/0 7 8','countdownSeconds':0}");
    TestSocket ana = server.join(code, "Ana");
    List<TestSocket> crowd =
        Stream.generate(() -> server.connect(code).join("'role':'spectator'")).limit(40).toList();
    ana.send("{'type':'start'}");
    String race = ana.next(Go.class).race();
    String steps = "DU".repeat(20) + "LL";
    IntStream.range(0, steps.length())
        .forEach(seq -> ana.move(race, seq, steps.substring(seq, seq + 1)));
    for (TestSocket fan : crowd) {
      assertThat(fan.next(Results.class).winner()).isEqualTo(ana.welcome().you());
      assertThat(
              fan.all(Progress.class).stream()
                  .map(progress -> progress.players().get(0).steps().letters())
                  .collect(joining()))
          .isEqualTo(steps);
    }
    await()
        .untilAsserted(
            () -> assertThat(server.metric("fifteen_steps_total")).isEqualTo(steps.length()));
  }

  @Test
  void aReaderWhoStallsIsCutAndMayResume() throws IOException {
    String code = server.room("");
    TestSocket ana = server.join(code, "Ana");
    try (var stalled = new RawSocket(server, code)) {
      stalled.send("{'type':'join','name':'Slow'}");
      String token = ((Welcome) Codec.readServerMessage(stalled.read()).orElseThrow()).token();
      for (int talker = 0; talker < 5; talker++) {
        chat(server.join(code, "Talker"), 50);
      }
      ana.next(
          RoomChanged.class,
          changed -> changed.room().members().stream().anyMatch(member -> !member.connected()));
      assertThat(server.connect(code).join("'token':'" + token + "'").welcome().you())
          .isEqualTo("m2");
    }
  }

  /** Fails if Jetty's own writes no longer pass through {@link DirectEndPoint}. */
  @Test
  void aPongTakesItsTurnBehindAHalfWrittenFrame() throws IOException {
    String code = server.room("");
    TestSocket ana = server.join(code, "Ana");
    try (var slow = new RawSocket(server, code)) {
      slow.send("{'type':'join','name':'Slow'}");
      slow.readUntil("\"type\":\"room\"");
      chat(ana, 50);
      // By this answer, the last line has been passed to everyone.
      ana.send("{'type':'ping','at':7}");
      ana.next(Pong.class);
      slow.sendFrame(9, "hello", 1);
      for (int i = 0; i < 50; i++) {
        assertThat(Codec.readServerMessage(readPastRooms(slow))).containsInstanceOf(Chat.class);
      }
      assertThat(readPastRooms(slow)).isEqualTo("pong hello");
    }
  }

  /** A member's measured ping can change the room at any moment. */
  private static String readPastRooms(RawSocket socket) throws IOException {
    String frame = socket.read();
    return frame.contains("\"type\":\"room\"") ? readPastRooms(socket) : frame;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 9})
  void aFloodOfAnyKindOfFrameIsWarnedAndClosed(int opcode) throws IOException {
    // Stock Jetty closes with the flood unread, which discards whatever it has yet to send.
    // So the warning is read before the flood is long enough for that.
    try (var loud = new RawSocket(server, server.room(""), 1 << 20)) {
      loud.sendFrame(opcode, "{}", 790);
      assertThat(loud.readUntil("rate_limited")).contains("200 a second");
      try {
        loud.sendFrame(opcode, "{}", 5000);
        assertThat(loud.readUntil("close ")).isEqualTo("close 1008");
      } catch (SocketException reset) {
        assertThat(stock).as("only stock Jetty may lose its close frame").isTrue();
      }
    }
  }

  @Test
  void longChatUsesUpTheAllowanceSooner() {
    TestSocket loud = server.connect(server.room(""));
    for (int i = 0; i < 390; i++) {
      loud.send("{'type':'chat','text':'e" + "\u0301".repeat(8000) + "'}");
    }
    Failure limited = loud.next(Failure.class, failure -> failure.code() != ErrorCode.NOT_JOINED);
    assertThat(limited.code()).isEqualTo(ErrorCode.RATE_LIMITED);
  }

  @Test
  void anOversizeFrameClosesItsSocket() {
    TestSocket big = server.join(server.room(""), "Big");
    big.send("{'type':'chat','text':'" + "x".repeat(16 * 1024) + "'}");
    assertThat(big.closeCode()).isEqualTo(1009);
  }

  @Test
  void aMalformedMessageLeavesTheSocketOpen() {
    TestSocket ana = server.join(server.room(""), "Ana");
    ana.send("[");
    ana.send("{'type':'ping','at':7}");
    assertThat(ana.next(Failure.class).code()).isEqualTo(ErrorCode.BAD_MESSAGE);
    assertThat(ana.next(Pong.class).at()).isEqualTo(7);
  }

  /** Each write is read before the next is sent, since its first frame is answered. */
  @Test
  void messagesKeepTheirOrderHoweverTheyAreFramed() throws IOException {
    try (var socket = new RawSocket(server, server.room(""))) {
      socket.write(ping(1, ""), ping(2, "é"), ping(3, ""));
      expectPongs(socket, 1, 2, 3);

      byte[] cutInTwo = ping(5, "");
      socket.write(ping(4, ""), Arrays.copyOf(cutInTwo, 9));
      expectPongs(socket, 4);
      socket.write(Arrays.copyOfRange(cutInTwo, 9, cutInTwo.length), ping(6, ""));
      expectPongs(socket, 5, 6);
    }
  }

  @Test
  void aWholeMessageInsideAFragmentedOneClosesItsSocket() throws IOException {
    try (var socket = new RawSocket(server, server.room(""))) {
      socket.write(ping(1, ""), RawSocket.frame(0x01, new byte[] {'{'}));
      expectPongs(socket, 1);
      socket.write(ping(2, ""));
      assertThat(socket.read()).isEqualTo("close 1002");
    }
  }

  @ParameterizedTest
  @CsvSource({"818100000000ff, 1007", "81067b7d20202020, 1002", "c182000000007b7d, 1002"})
  void badTextNoMaskOrAReservedBitClosesItsSocket(String frame, int code) throws IOException {
    try (var socket = new RawSocket(server, server.room(""))) {
      socket.write(HexFormat.of().parseHex(frame));
      assertThat(socket.read()).isEqualTo("close " + code);
    }
  }

  private static byte[] ping(int at, String note) {
    String json = "{\"type\":\"ping\",\"at\":%d,\"note\":\"%s\"}".formatted(at, note);
    return RawSocket.frame(0x81, json.getBytes(UTF_8));
  }

  private static void expectPongs(RawSocket socket, int... ats) throws IOException {
    for (int at : ats) {
      assertThat(socket.read()).isEqualTo(Codec.write(new Pong(at)));
    }
  }

  @Test
  void aNewSocketReplacesTheOldOne() {
    String code = server.room("");
    TestSocket old = server.join(code, "Ana");
    server.connect(code).join("'token':'" + old.welcome().token() + "'");
    assertThat(old.closeCode()).isEqualTo(4001);
  }

  @Test
  void compressionIsDeclined() throws IOException {
    try (var socket = new RawSocket(server, server.room(""))) {
      assertThat(socket.handshake).startsWith("HTTP/1.1 101").doesNotContain("deflate");
    }
  }

  /** Jetty keeps the HTTP connection that opened a socket, and has no API to let go of it. */
  @Test
  void aClosedSocketKeepsNoHttpConnection() throws IOException, JMException {
    String code = server.room("");
    long before = live(HttpConnection.class);
    for (int i = 0; i < 40; i++) {
      try (var fan = new RawSocket(server, code)) {
        fan.send("{'type':'join','role':'spectator'}");
        fan.readUntil("welcome");
      }
    }
    await().until(() -> live(HttpConnection.class) - before < 20);
  }

  @Test
  void anOpenSocketHasNoMethodHandleOfItsOwn() throws JMException {
    server.connect(server.room("")).join("'role':'spectator'");
    assertThat(live(MethodHolder.Binding.class)).isZero();
    assertThat(live(MethodHolder.NonBinding.class)).isPositive();
  }

  private static long live(Class<?> type) throws JMException {
    Object histogram =
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "gcClassHistogram",
                new Object[] {new String[0]},
                new String[] {String[].class.getName()});
    return histogram
        .toString()
        .lines()
        .filter(line -> line.endsWith(" " + type.getName()))
        .mapToLong(line -> Long.parseLong(line.strip().split(" +", -1)[1]))
        .sum();
  }

  private static void chat(TestSocket from, int times) {
    for (int i = 0; i < times; i++) {
      from.send(LONG_CHAT);
      from.next(Chat.class);
    }
  }
}
