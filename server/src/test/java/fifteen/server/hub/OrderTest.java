package fifteen.server.hub;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage.Chat;
import fifteen.protocol.message.ServerMessage.ChatCleared;
import fifteen.protocol.message.ServerMessage.Notice;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.Welcome;
import fifteen.server.hub.TestHub.Peer;
import fifteen.server.room.Attribution;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A room that Ana made, and how it is kept in order. */
class OrderTest {
  private final TestHub server = new TestHub();
  private final String code =
      server
          .hub
          .createRoom(
              Codec.readSettings("{\"board\":\"1 2/0 3\",\"countdownSeconds\":0,\"maxPlayers\":3}"),
              TestHub.from("here").withPerson("ana"))
          .join();
  private final Peer ben = server.joinAs("Ben", code, "");
  private final Peer ana = server.joinAs("Ana", code, "");

  @Test
  void theOwnerHostsWheneverTheyAreThereEvenAfterARestart() {
    assertThat(server.view(code))
        .extracting(RoomView::host, RoomView::owner)
        .containsOnly(ana.id());
    ana.client.onClosed();
    server.clock.pass(33_000);
    assertThat(server.view(code).host()).isEqualTo(ben.id());
    assertThat(ben.say("kick", "'id':'" + ana.id() + "'").refusals())
        .containsExactly(ErrorCode.NOT_ALLOWED);
    Peer cy = server.joinAs("Cy", code, "");
    ben.say("kick", "'id':'" + cy.id() + "','block':true");
    assertThat(cy.closed).isNull();
    ben.say("settings", "'settings':{'open':false,'password':'mine'}");

    server.restartAfter(ofSeconds(1));
    server.joinAs("Ben", code, "");
    server.joinAs("Ana", code, "");

    assertThat(server.view(code).host()).isEqualTo(ana.id());
  }

  @Test
  void aHandedOverRoomStaysSoUntilTheOwnerTakesItBackOrTheHostGoes() {
    ana.say("host", "'id':'" + ben.id() + "'");
    Peer back = server.joinAs("Ana", code, "").say("start", "");
    assertThat(back.refusals()).containsExactly(ErrorCode.NOT_HOST);

    back.say("host", "'id':'" + ana.id() + "'");
    assertThat(server.view(code).host()).isEqualTo(ana.id());
    back.say("host", "'id':'" + ben.id() + "'");
    ben.say("leave", "");
    assertThat(server.view(code).host()).isEqualTo(ana.id());
  }

  @Test
  void aPersonHasOneSeatAndOneTokenButMayAlsoBeAGuest() {
    Peer again = server.joinAs("Ben", code, "");
    Peer guest = server.joinAs("Ben", code, ",'guest':true");

    assertThat(again.last(Welcome.class).token()).isEqualTo(ben.last(Welcome.class).token());
    assertThat(ben.closed).isEqualTo(CloseCode.REPLACED);
    assertThat(guest.last(Welcome.class).room().members())
        .map(member -> member.name() + " " + member.person())
        .containsExactly("Ben ben", "Ana ana", "Ben 2 null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ",'guest':true", ",'role':'spectator'"})
  void aBlockOutlivesARestart(String fields) {
    ana.say("kick", "'id':'" + ben.id() + "','block':true");
    server.restartAfter(ofSeconds(1));

    assertThat(server.joinAs("Ben", code, fields).refusals()).containsExactly(ErrorCode.BLOCKED);
  }

  @Test
  void theDoorAndTheChatCloseInAnyPhaseAndUnreadyNobody() {
    ben.say("ready", "'ready':true").say("chat", "'text':'Hello'");
    ana.say("settings", "'settings':{'open':false}");
    assertThat(server.view(code).members().get(0).ready()).isTrue();
    ana.say("start", "").say("settings", "'settings':{'chat':false}").say("chat", "'text':'Quiet'");

    assertThat(server.join("here", code, "Cy").refusals()).containsExactly(ErrorCode.ROOM_CLOSED);
    assertThat(ben.say("chat", "'text':'No'").refusals()).containsExactly(ErrorCode.CHAT_OFF);
    assertThat(server.joinAs("Ben", code, "").last(Welcome.class).chat())
        .map(Chat::text)
        .containsExactly("Hello", "Quiet");
    assertThat(ana.say("settings", "'settings':{'chat':true,'width':3}").refusals())
        .containsExactly(ErrorCode.WRONG_PHASE);
    assertThat(ana.say("clearChat", "").all(ChatCleared.class)).hasSize(1);
    assertThat(server.joinAs("Ben", code, "").last(Welcome.class).chat()).isEmpty();
  }

  @Test
  void theLastFiftyLinesAreKept() {
    IntStream.range(0, 60).forEach(n -> ben.say("chat", "'text':'" + n + "'"));

    assertThat(server.joinAs("Cy", code, "").last(Welcome.class).chat())
        .hasSize(50)
        .first()
        .extracting(Chat::text)
        .isEqualTo("10");
  }

  @Test
  void aGeneratedNameReplacesTheOldOneEverywhere() {
    ben.say("chat", "'text':'Hello'");
    ana.say("start", "");
    ben.move(0, "L");
    ana.say("stop", "").say("start", "").say("rename", "'id':'" + ben.id() + "'").say("stop", "");
    ana.say("settings", "'settings':{'generatedNames':true}");

    Welcome rude = server.join("here", code, "Rude").last(Welcome.class);

    assertThat(Codec.write(rude)).doesNotContain("Rude", "Ben");
    assertThat(Codec.write(ana.last(Results.class))).doesNotContain("Ben");
  }

  @Test
  void theHostIsToldOfThoseTurnedAwayButNotOfEach() {
    Stream.of("Cy", "Di", "Ed").forEach(name -> server.join("here", code, name));

    assertThat(ana.all(Notice.class)).map(Notice::code).containsExactly("turned_away");
    assertThat(ben.all(Notice.class)).isEmpty();
  }

  @Test
  void aForgottenPersonIsGoneFromTheRoomEvenIfTheyHadLeft() {
    ben.say("chat", "'text':'Hello'");
    for (int race = 0; race < 2; race++) {
      ana.say("start", "");
      ben.move(0, "L");
      ana.say("stop", "");
    }
    ana.say("start", "");
    ben.say("leave", "");
    server.restartAfter(ofSeconds(1));

    var unused = server.hub.forget("ben");

    assertThat(server.storedText(code)).doesNotContain("Ben").contains("Ana");
  }

  @Test
  void aRaceIsAttributedToItsPeople() {
    server.join("here", code, "Guest");
    ana.say("start", "").say("stop", "");

    assertThat(server.attributions)
        .containsExactly(
            new Attribution(
                ana.last(Results.class).race(),
                Map.of(ana.id(), "ana", ben.id(), "ben"),
                null,
                null,
                true,
                true));
  }

  @Test
  void aRoomThatTheOperatorClosesKeepsItsAnnouncedFinish() {
    ana.say("start", "").move(0, "L");

    assertThat(server.hub.closeRoom(code)).isTrue();

    assertThat(ben.closed).isEqualTo(CloseCode.ROOM_ENDED);
    assertThat(server.hasRoom(code)).isFalse();
    assertThat(server.records.values())
        .singleElement()
        .matches(record -> record.players().get(0).place() == 1);
  }
}
