package fifteen.server.hub;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.SettingsChange;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import fifteen.server.store.Store;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rounds are made by hand here, at times far ahead, so that nothing waits for them. */
class LivenessTest implements Connection {
  private static final Visitor VISITOR = new Visitor("192.0.2.1", false, false);

  private final List<Object> sent = new CopyOnWriteArrayList<>();
  private boolean cut;
  private Store store;
  private Hub hub;
  private String code;
  private Client client;

  @BeforeEach
  void connect(@TempDir Path data) {
    var meters = new SimpleMeterRegistry();
    store = new Store(data, InstantSource.system(), meters);
    hub = new Hub(new Limits(1, 1, 0, 0, Duration.ofHours(1)), store, new Metrics(meters));
    code = hub.createRoom(SettingsChange.NONE, VISITOR);
    client = hub.connect(this, code, VISITOR);
  }

  @AfterEach
  void stop() {
    hub.close();
    store.close();
  }

  @Test
  void aSocketThatNeverJoinsIsToldSoAndClosed() {
    client.checkOn(hub.now() + 10_000);
    assertThat(Codec.write(sent.get(0))).contains("not_joined");
    assertThat(sent.get(1)).isEqualTo(CloseCode.BROKE_LIMIT);
  }

  @Test
  void aSilentPeerIsPingedThenCutAndKeepsItsSeat() {
    client.onText("{\"type\":\"join\",\"name\":\"Ana\"}");
    await().until(() -> !sent.isEmpty());
    client.checkOn(hub.now() + 15_000);
    assertThat(sent).contains("ping");
    assertThat(cut).isFalse();
    client.checkOn(hub.now() + 40_000);
    assertThat(cut).isTrue();
    assertThat(hub.view(code, VISITOR).members()).singleElement().matches(ana -> !ana.connected());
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
