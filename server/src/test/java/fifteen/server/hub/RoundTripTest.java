package fifteen.server.hub;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.server.hub.TestHub.Peer;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class RoundTripTest {
  private final TestHub server = new TestHub();
  private final String code = server.room("here", "'board':'1 2/0 3'");
  private final Peer far = server.connect("there", code);

  @Test
  void aRoundTripIsShownAndCreditedAndAStallDoesNotRaiseIt() {
    far.roundTripMs = 250;
    far.say("join", "'name':'Far'");
    server.clock.pass(2_000);
    far.roundTripMs = 2_000;
    server.clock.pass(10_000);
    far.roundTripMs = 250;
    assertThat(far.last(RoomChanged.class).room().members().get(0).pingMs()).isEqualTo(250);

    far.say("start", "");
    server.clock.pass(1_250);
    far.move(0, "L");

    assertThat(far.last(Finished.class))
        .extracting(Finished::timeMs, Finished::lagMs)
        .containsExactly(1_000, 250);
  }

  @Test
  void aPongThatAnswersNoPingMeasuresNothing() {
    server.clock.pass(1_000);
    far.roundTripMs = 3_000;
    far.say("join", "'name':'Far'");
    server.clock.pass(300);

    far.client.onPong(ByteBuffer.allocate(8));
    far.client.onPong(ByteBuffer.allocate(0));

    assertThat(far.last(RoomChanged.class).room().members().get(0).pingMs()).isNull();
  }

  @Test
  void aWatcherIsOnlyKeptAlive() {
    far.say("join", "'role':'spectator'");
    server.join("here", code, "Ana").say("start", "");
    server.clock.pass(60_000);

    assertThat(far.pings).isEqualTo(4);
  }
}
