package fifteen.server.terminal;

import static fifteen.server.terminal.PseudoTerminal.CTRL_C;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ana's terminal in Ben's room, under each rule of a game night. One step wins each board. */
class GameNightTest {
  @TempDir Path data;
  @TempDir Path state;
  private TestServer server;
  private String code;
  private TestSocket ben;

  @AfterEach
  void stopServer() {
    server.close();
  }

  @Test
  void aLateStarterWaitsAlsoAfterComingBackAndThenRacesHerOwnCourse() throws Exception {
    open("'series':'points','teams':2");
    try (var ana = play()) {
      handicap(idOf(ana), 2, 120_000);
      ana.see("Your handicap: 2 boards, starting 120 s late.");
      start();
      PseudoTerminal.eventually(
          () -> assertThat(ana.screen()).containsPattern("Starting in \\d\\d"));
      ana.type(CTRL_C);
      ana.endsWith(130, "Your seat is kept");
    }
    try (var ana = play()) {
      ana.see("Starting in", "Your handicap");
      ben.send("{'type':'stop'}");
      ana.see("Nobody finished.", "R ready");

      handicap(idOf(ana), 2, 1_000);
      handicap(ben.welcome().you(), 3, 0);
      Go go = start();
      ana.seeRow("Ben", "board 1/3");
      for (int stage = 0; stage < 2; stage++) {
        ana.seeRow("Ana (you)", "board " + (stage + 1) + "/2");
        ana.type(winningKey(go, stage));
      }
      ana.see("You win in");
    }
  }

  @Test
  void blindTilesHideOnEachBoardAndFewestMovesHideTheOthers() throws Exception {
    open("'goal':'moves','timeLimitSeconds':600,'blind':true");
    TestSocket cy = server.join(code, "Cy");
    try (var ana = play()) {
      handicap(idOf(ana), 2, 0);
      ana.see("fewest moves · blind", "Your handicap: 2 boards.");
      Go go = start();
      ben.move(go.race(), 0, "DUDUDUDU" + winningStep(go, 0));
      ben.next(Progress.class);
      cy.move(go.race(), 0, "DU");
      cy.send("{'type':'forfeit'}");
      ana.seeRow("Cy", "gave up");
      ana.seeRow("Ben", "hidden until the end");
      assertThat(ana.screen()).doesNotContain("#", "9 moves");

      for (int stage = 0; stage < 2; stage++) {
        ana.see(" 1  2  3", "board " + (stage + 1) + "/2");
        ana.type("s12345678w");
        ana.see(" ?  ?  ?", (stage * 3 + 2) + " moves");
        ana.type(winningKey(go, stage));
      }
      ana.see("You win!");
      ana.seeRow("1 Ana (you)", "6 moves", " s");
      ana.seeRow("2 Ben", "9 moves", " s");
      ana.seeRow("Cy", "2 moves", "gave up");
    }
  }

  @Test
  void someoneKnockedOutIsToldSoAndWatchesTheFinal() throws Exception {
    open("'series':'knockout','rounds':2");
    TestSocket cy = server.join(code, "Cy");
    try (var ana = play()) {
      ana.see("round 1 of 2");
      round(ben, cy);
      ana.see("You are out of this knockout", "round 2 of 2", "Waiting for Ben, Cy.");

      Go go = start();
      ana.see("You are out of this knockout", "Tab next board");
      finish(go, cy, ben);
      ana.see("Cy wins the series!", "R ready");
    }
  }

  @Test
  void theChampionNeedNotWinTheLastRoundOrStayForIt() throws Exception {
    open("'series':'points','rounds':2");
    TestSocket cy = server.join(code, "Cy");
    try (var ana = play()) {
      ana.see("round 1 of 2");
      round(cy);
      cy.send("{'type':'leave'}");
      ben.next(
          RoomChanged.class, now -> now.room().played() == 1 && now.room().members().size() == 2);
      round(ben);
      ana.see("Ben wins! Cy wins the series!");
    }
  }

  private void open(String settings) {
    server = TestServer.start(data);
    code =
        server.room(
            "{'width':3,'height':3,'deal':'walk','depth':1,'countdownSeconds':0," + settings + "}");
    ben = server.join(code, "Ben");
  }

  private PseudoTerminal play() throws IOException {
    return new PseudoTerminal(state, "play", server.url("/r/" + code), "--name", "Ana");
  }

  private String idOf(PseudoTerminal ana) {
    ana.see("Ana (you)");
    var members = server.connect(code).join("'role':'spectator'").welcome().room().members();
    return members.get(members.size() - 1).id();
  }

  private void handicap(String id, int boards, int delayMs) {
    ben.send(
        "{'type':'handicap','id':'" + id + "','boards':" + boards + ",'delayMs':" + delayMs + "}");
  }

  private Go start() {
    ben.send("{'type':'start'}");
    return ben.next(Go.class);
  }

  private void round(TestSocket... finishers) {
    finish(start(), finishers);
    ben.send("{'type':'stop'}");
    ben.next(Results.class);
  }

  private void finish(Go go, TestSocket... finishers) {
    for (TestSocket racer : finishers) {
      racer.move(go.race(), 0, winningStep(go, 0));
      ben.next(Finished.class);
    }
  }

  private static String winningStep(Go go, int stage) {
    return go.boards().boards().get(stage).gap() == 7 ? "L" : "U";
  }

  private static String winningKey(Go go, int stage) {
    return winningStep(go, stage).equals("L") ? "a" : "w";
  }
}
