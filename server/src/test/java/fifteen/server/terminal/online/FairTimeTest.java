package fifteen.server.terminal.online;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.RaceView.RacerView;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.ServerMessage.Results.Standing;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What Ana's terminal shows, given the server's messages and when they arrive. */
class FairTimeTest {
  private static final Board BOARD = Notation.board("1 2/0 3");
  private static final Seed SEED = new Seed("fair");
  private static final RoomLink LINK = RoomLink.parse("http://localhost/r/K7M4QX");
  private static final Layout LAYOUT = new Layout(80, 24);
  private static final RoomView ROOM =
      new RoomView(
          "K7M4QX",
          Phase.LOBBY,
          "Ana",
          false,
          false,
          Settings.DEFAULT,
          0,
          List.of(member("Ana", 400), member("Ben", 401)),
          0,
          List.of());

  private RoomState room =
      new RoomState(new ServerMessage.Welcome("Ana", "t", "k", ROOM, null), null, 0);

  @Test
  void theLobbyMarksAPingPastTheCredit() {
    assertThat(screen(0)).contains("ping 400 ms  host", "ping 401 ms, past the credit");
  }

  @Test
  void aSolveShowsAtOnceAndItsPlaceAndOfficialTimeLater() {
    go(10_000);
    assertThat(screen(11_250)).contains("0:01.2  0 moves");

    room.run().orElseThrow().play(new Steps("L"), 1_489);
    assertThat(screen(11_800)).contains("1.48 s  1 move", "Solved!").doesNotContain("#", "win");

    room.apply(
        new ServerMessage.Progress(
            "r", List.of(new ServerMessage.Progress.Advance("Ana", 0, new Steps("L")))),
        11_900);
    room.apply(new ServerMessage.Finished("r", "Ana", 1, 1_502, 400), 11_900);
    assertThat(screen(15_000)).contains("1.50 s  1 move  #1 of 2", "You win in 1.50 s!");
  }

  @Test
  void aPongCorrectsALateGoButADelayedPongChangesNothing() {
    go(10_000);
    room.apply(new ServerMessage.Pong(0, 3_000), 11_000);
    assertThat(screen(11_000)).contains("0:03.0");

    room.apply(new ServerMessage.Pong(0, 4_000), 14_000);
    assertThat(screen(14_000)).contains("0:06.0");
  }

  @Test
  void aLateStartersClockIsTheRaces() {
    room.apply(new ServerMessage.Go("r", SEED, Course.of(BOARD), List.of("Ana"), null, 5_000), 100);
    assertThat(screen(1_100)).contains("0:06.0");
  }

  @Test
  void aResumedRaceTakesItsClockFromTheWelcomeUnlessItsOwnIsAhead() {
    resume(5_000, 100);
    assertThat(screen(1_100)).contains("0:06.0");

    resume(7_000, 2_900);
    assertThat(screen(2_900)).contains("0:07.8");
  }

  @Test
  void theResultsShowTheCreditOnlyWhereItChangedAPlace() {
    List<Standing> standings =
        List.of(
            finisher("Mei", 1, 500, 90),
            finisher("Ana", 2, 1_000, 250),
            finisher("Ben", 3, 1_100, 20));
    room.apply(new ServerMessage.Results("r", "Mei", standings, null, false), 0);
    assertThat(screen(0).lines().filter(row -> row.contains("lag credit")))
        .singleElement()
        .asString()
        .contains("Ana", "1.00 s", "250 ms lag credit");
    assertThat(screen(0)).doesNotContain("interrupted");

    room.apply(new ServerMessage.Results("r", "Mei", standings, null, true), 0);
    assertThat(screen(0)).contains("The race was interrupted");
  }

  private void go(long now) {
    room.apply(new ServerMessage.Go("r", SEED, Course.of(BOARD), List.of("Ana", "Ben")), now);
  }

  private void resume(int elapsedMs, long now) {
    var ana =
        new RacerView(
            "Ana",
            new Name("Ana"),
            Status.RACING,
            0,
            0,
            BOARD,
            null,
            null,
            List.of(),
            false,
            false,
            400,
            null);
    var race = new RaceView("r", SEED, Course.of(BOARD), elapsedMs, false, List.of(ana), null);
    room = new RoomState(new ServerMessage.Welcome("Ana", "t", "k", ROOM, race), room, now);
  }

  private String screen(long now) {
    RoomPage page =
        room.race()
            .map(
                race ->
                    RoomPage.ofRace(
                        new RacePanel(race, room, Labels.DECIMAL, LAYOUT), LINK, 0, now))
            .orElseGet(() -> RoomPage.ofLobby(room, LINK, LAYOUT, now));
    return Stream.concat(Stream.of(page.header(), page.notice()), page.body().stream())
        .map(Line::toString)
        .collect(joining("\n"));
  }

  private static MemberView member(String name, int pingMs) {
    return new MemberView(
        name,
        new Name(name),
        Role.PLAYER,
        false,
        true,
        0,
        false,
        false,
        null,
        pingMs,
        null,
        null,
        null);
  }

  private static Standing finisher(String name, int place, int timeMs, int lagMs) {
    return new Standing(
        name,
        new Name(name),
        Status.FINISHED,
        place,
        timeMs,
        1,
        List.of(timeMs),
        false,
        false,
        lagMs,
        null);
  }
}
