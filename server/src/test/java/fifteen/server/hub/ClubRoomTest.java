package fifteen.server.hub;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Seed;
import fifteen.server.hub.TestHub.Peer;
import fifteen.server.room.Attribution;
import fifteen.server.room.Club;
import fifteen.server.room.Ownership;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClubRoomTest {
  private static final Club.Daily TODAY = new Club.Daily("2027-01-08", 60_000);
  private static final Setup DAILY =
      new Setup(Settings.DEFAULT.with(Setting.COUNTDOWN_SECONDS, 0), new Seed("today"), null);

  private final TestHub server = new TestHub();

  @Test
  void aClubHasOneRoomWhichItsOwnerAndAdminsHost() {
    String code = open(club("ana", Set.of(), null), Setup.DEFAULT);
    server.restartAfter(ofSeconds(1));
    assertThat(open(club("ana", Set.of(), null), Setup.DEFAULT)).isEqualTo(code);

    Peer cy = server.joinAs("Cy", code, "");
    Peer ben = server.joinAs("Ben", code, "");
    assertThat(server.view(code).host()).isEqualTo(ben.id());
    Peer ana = server.joinAs("Ana", code, "");
    assertThat(server.view(code).host()).isEqualTo(ana.id());
    assertThat(ben.say("addBot", "'level':1").refusals()).isEmpty();

    server.hub.updateClub(club("ana", Set.of("cy"), null));
    assertThat(cy.closed).isEqualTo(CloseCode.KICKED);
    assertThat(server.joinAs("Cy", code, "").refusals()).containsExactly(ErrorCode.BLOCKED);
  }

  @Test
  void aDailyRoomIsOneMembersForOneRace() {
    String code = open(club("cy", Set.of(), TODAY), DAILY);
    assertThat(open(club("cy", Set.of(), TODAY), DAILY)).isEqualTo(code);
    assertThat(open(club("di", Set.of(), TODAY), DAILY)).isNotEqualTo(code);
    assertThat(server.hub.clubRoom("club")).isEmpty();

    assertThat(
            Stream.of(
                server.joinAs("Ben", code, ""),
                server.joinAs("Cy", code, ",'guest':true"),
                server.connect("here", code).say("join", "'role':'spectator'")))
        .allMatch(peer -> peer.refusals().equals(List.of(ErrorCode.ROOM_CLOSED)));
    Peer cy =
        server
            .joinAs("Cy", code, "")
            .say("settings", "'settings':{'width':2}")
            .say("start", "")
            .say("forfeit", "")
            .say("start", "");

    assertThat(cy.refusals()).containsExactly(ErrorCode.NOT_ALLOWED, ErrorCode.ALREADY_PLAYED);
    assertThat(cy.all(Go.class)).singleElement().extracting(Go::seed).hasToString("today");
    assertThat(server.attributions)
        .singleElement()
        .extracting(Attribution::dailyDate)
        .isEqualTo(TODAY.date());
  }

  @Test
  void aDailyRaceCannotStartOnceItsDayIsOver() {
    Peer cy = server.joinAs("Cy", open(club("cy", Set.of(), TODAY), DAILY), "");
    server.clock.pass(60_000);

    assertThat(cy.say("start", "").refusals()).containsExactly(ErrorCode.WRONG_PHASE);
  }

  private String open(Ownership ownership, Setup setup) {
    return server.hub.openClubRoom(ownership, setup, TestHub.from("here")).join();
  }

  private static Ownership club(String owner, Set<String> blocked, Club.Daily daily) {
    return new Ownership(owner, new Club("club", "Fridays", Set.of("ben"), blocked, daily));
  }
}
