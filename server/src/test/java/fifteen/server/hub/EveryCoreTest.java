package fifteen.server.hub;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.SettingsChange;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.loop.EventLoops;
import fifteen.server.store.Store;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real hub on two real loops. A pong is sent in its room's turn, so it can hold that turn. */
class EveryCoreTest {
  private static final Visitor VISITOR = new Visitor("192.0.2.1", false, null);
  private static final String PING = "{\"type\":\"ping\",\"at\":1}";

  private final EventLoops loops = new EventLoops(2);
  private final SystemClock clock = new SystemClock(loops);
  private final AtomicInteger turnsBegun = new AtomicInteger();
  private final Semaphore leave = new Semaphore(0);
  private final List<Pipe> pipes = new ArrayList<>();
  private Store store;
  private Hub hub;

  @BeforeEach
  void start(@TempDir Path data) {
    var meters = new SimpleMeterRegistry();
    store = new Store(data, clock, meters);
    hub =
        new Hub(
            new Limits(100, 100, 0, 0, Duration.ofHours(1)),
            clock,
            new SecureRandom(),
            new Dealers(Runnable::run, Runnable::run),
            Runnable::run,
            Threads.pool("backlog", 2),
            store,
            new Metrics(meters));
    loops.start(hub.pressure()::readingWorked);
  }

  @AfterEach
  void stop() throws IOException {
    leave.release(100);
    hub.close();
    clock.close();
    loops.close();
    store.close();
    for (Pipe pipe : pipes) {
      pipe.sink().close();
      pipe.source().close();
    }
  }

  @Test
  void twoRoomsRunAtOnce() throws IOException {
    String one = newRoom();
    String other = roomOnTheOtherLoop(one);

    pingOnLoop(one);
    pingOnLoop(other);

    await().until(() -> turnsBegun.get() == 2);
  }

  @Test
  void aRoomsCommandsNeverOverlapWhicheverThreadsBringThem() throws Exception {
    String code = newRoom();
    pingOnLoop(code);
    await().until(() -> turnsBegun.get() == 1);

    Client second = connect(code);
    loops
        .of(roomOnTheOtherLoop(code))
        .at(System.nanoTime(), () -> second.onText(PING))
        .get(10, SECONDS);
    connect(code).onText(PING);

    for (int turn = 1; turn <= 3; turn++) {
      await().until(leave::hasQueuedThreads);
      assertThat(turnsBegun).hasValue(turn);
      leave.release();
      int next = Math.min(turn + 1, 3);
      await().until(() -> turnsBegun.get() == next);
    }
  }

  @Test
  void aRoomsAlarmsRunOnTheThreadThatReadsItsSockets() throws Exception {
    String code = newRoom();
    var woken = new CompletableFuture<Thread>();
    var read = new CompletableFuture<Thread>();

    var unused =
        clock.forRoom(code).at(clock.now() + 5, () -> woken.complete(Thread.currentThread()));
    readOnLoop(code, () -> read.complete(Thread.currentThread()));

    assertThat(woken.get(10, SECONDS)).isSameAs(read.get(10, SECONDS));
  }

  private String newRoom() {
    return hub.createRoom(SettingsChange.NONE, VISITOR).join();
  }

  private String roomOnTheOtherLoop(String code) {
    return Stream.generate(this::newRoom)
        .filter(other -> !loops.of(other).equals(loops.of(code)))
        .findFirst()
        .orElseThrow();
  }

  private void pingOnLoop(String code) throws IOException {
    Client client = connect(code);
    readOnLoop(code, () -> client.onText(PING));
  }

  private void readOnLoop(String code, Runnable read) throws IOException {
    Pipe pipe = Pipe.open();
    pipes.add(pipe);
    var key = new CompletableFuture<SelectionKey>();
    key.complete(
        loops
            .of(code)
            .register(
                pipe.source().configureBlocking(false),
                VISITOR.address(),
                () -> {
                  key.join().cancel();
                  read.run();
                }));
    pipe.sink().write(ByteBuffer.allocate(1));
  }

  private Client connect(String code) {
    return hub.connect(new HoldsItsTurn(), code, VISITOR);
  }

  private final class HoldsItsTurn implements Connection {
    @Override
    public void send(Frames frames) {
      if (frames.messages().get(0) instanceof ServerMessage.Pong) {
        turnsBegun.incrementAndGet();
        leave.acquireUninterruptibly();
      }
    }

    @Override
    public void ping(long payload) {}

    @Override
    public void close(CloseCode why) {}

    @Override
    public void cut() {}
  }
}
