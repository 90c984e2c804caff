package fifteen.server.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.SettingsChange;
import fifteen.server.ManualClock;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.room.Room;
import fifteen.server.store.Store;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Time is moved by hand here, so that nothing waits for it. */
class LivenessTest implements Connection {
  private static final Visitor VISITOR = new Visitor("192.0.2.1", false, null);

  private final List<Object> sent = new CopyOnWriteArrayList<>();
  private final ManualClock clock = new ManualClock();
  private boolean cut;
  private Store store;
  private Hub hub;
  private String code;
  private Client client;

  @BeforeEach
  void connect(@TempDir Path data) {
    var meters = new SimpleMeterRegistry();
    store = new Store(data, InstantSource.system(), meters);
    hub =
        new Hub(
            new Limits(1, 1, 0, 0, Duration.ofHours(1)),
            clock,
            new SplittableRandom(1),
            new Dealers(Runnable::run, Runnable::run),
            Runnable::run,
            Runnable::run,
            store,
            new Metrics(meters));
    hub.start();
    code = hub.createRoom(SettingsChange.NONE, VISITOR).join();
    client = hub.connect(this, code, VISITOR);
  }

  @AfterEach
  void stop() {
    hub.close();
    store.close();
  }

  @Test
  void aSocketThatNeverJoinsIsToldSoAndClosed() {
    clock.pass(10_000);
    sent.removeIf("ping"::equals);
    assertThat(Codec.write(sent.get(0))).contains("not_joined");
    assertThat(sent.get(1)).isEqualTo(CloseCode.BROKE_LIMIT);
  }

  @Test
  void aSilentPeerIsPingedThenCutAndKeepsItsSeat() {
    client.onText("{\"type\":\"join\",\"name\":\"Ana\"}");
    await().until(() -> sent.size() > 1);
    sent.clear();
    clock.pass(15_000);
    assertThat(sent).contains("ping");
    assertThat(cut).isFalse();
    clock.pass(25_000);
    assertThat(cut).isTrue();
    assertThat(hub.ask(code, Room::view).join().get(0).members())
        .singleElement()
        .matches(ana -> !ana.connected());
  }

  @Override
  public void send(Frames frames) {
    sent.addAll(frames.messages());
  }

  @Override
  public void ping(long payload) {
    sent.add("ping");
  }

  @Override
  public void close(CloseCode why) {
    sent.add(why);
  }

  @Override
  public void cut() {
    cut = true;
  }
}
