package fifteen.server.terminal;

import static fifteen.server.terminal.PseudoTerminal.CTRL_C;
import static fifteen.server.terminal.PseudoTerminal.UP;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ServerMessage.Chat;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code play URL} on a real pseudo-terminal, against a real server. */
class PlayInRoomTest {
  /** L, U, U and L solve it. */
  private static final String FOUR_FROM_WON = "{'board':'0 1 3/4 2 6/7 5 8','countdownSeconds':0}";

  @TempDir Path data;
  @TempDir Path state;
  private TestServer server;

  @AfterEach
  void stopServer() {
    server.close();
  }

  @Test
  void joinsChatsAndLosesToARivalWhoseProgressItShows() throws Exception {
    server = TestServer.start(data);
    String code = server.room(FOUR_FROM_WON);
    TestSocket ben = server.join(code, "Ben");
    try (var ana = play("/r/" + code)) {
      ana.see("Your name:");
      ana.type("\r");
      ana.see("Type a name");
      ana.type("Añx\u007fa\r");
      ana.seeRow("Aña (you)", "not ready");

      ana.type("tgood luck\r");
      assertThat(ben.next(Chat.class).text()).isEqualTo("good luck");
      ben.send(Codec.write(new ClientMessage.Say("\u001b]0;owned\u0007\u009b2J\u001b[41m\r\nhi")));
      ana.see("Aña: good luck", "Ben: ?]0;owned??2J?[41m hi");
      assertThat(ana.received()).doesNotContain("\u001b]", "\u0007", "\u009b", "\u001b[41m");

      ben.send("{'type':'ready','ready':true}");
      ana.see("Waiting for you.");
      ana.type("r");
      String race = ben.next(Go.class).race();
      ben.move(race, 0, "LU");
      ana.seeRow("1 Ben", "█████·····", "2 moves");
      ben.move(race, 2, "UL");
      ana.see("Ben wins in");

      ana.type("1258");
      assertThat(ben.next(Results.class).players().get(1).moves()).isEqualTo(4);
      ana.see("Ben wins!", "/replay/" + race);
      ana.seeRow("2 Aña (you)", "4 moves");

      ana.type("q");
      ana.endsWith(0, "You left the room.");
      ben.next(
          RoomChanged.class, now -> now.room().played() == 1 && now.room().members().size() == 1);
    }
  }

  @Test
  void asksForBothPasswordsUnderASubPathAndHostsAMarathon() throws Exception {
    server =
        TestServer.start(data, "FIFTEEN_PASSWORD=合言葉-1", "FIFTEEN_PUBLIC_URL=http://games.test/15");
    String cookie = server.post("/15/api/login", "{'password':'合言葉-1'}").header("Set-Cookie");
    String settings =
        "{'password':'sesame','format':'marathon','count':2,'width':2,'height':2,"
            + "'deal':'walk','depth':1,'seed':'friday','countdownSeconds':0}";
    String code =
        server.post("/15/api/rooms", settings, "Cookie", cookie.split(";", 2)[0]).field("code");
    try (var ana = play("/15/r/" + code, "--name", "Ana")) {
      ana.see("Server password:");
      ana.type("hunter2\r");
      ana.see("That is not the server's password.");
      ana.type("合言葉-1\r");
      ana.see("Room password:");
      ana.type("sesame\r");
      ana.see("marathon of 2 boards");

      ana.type("g");
      for (int stage = 0; stage < 2; stage++) {
        ana.see("board " + (stage + 1) + "/2");
        Board dealt = Deal.walk(new Size(2, 2), new Seed("friday"), stage, 1);
        ana.type(dealt.gap() == 1 ? "w" : "a");
      }
      ana.see("You win!");
      ana.seeRow("1 Ana (you)", "2 moves", "splits");
      assertThat(ana.received()).doesNotContain("hunter2", "合言葉", "sesame");
    }
  }

  @Test
  void keepsItsSeatAndItsMovesThroughARestartOfEitherEnd() throws Exception {
    server = TestServer.start(data);
    String link = "/r/" + server.room(FOUR_FROM_WON);
    try (var ana = play(link, "--name", "Ana")) {
      ana.see("G start now");
      ana.type("g");
      ana.see("0 moves");
      ana.type("a");
      ana.see("1 move");

      server.close();
      ana.see("Reconnecting");
      ana.type("ww");
      ana.see("3 moves");
      server.startAgain();
      TestSocket watcher = server.connect(link.substring(3)).join("'role':'spectator'");
      PseudoTerminal.eventually(() -> assertThat(stepsKnownTo(watcher)).isEqualTo(3));

      ana.type(CTRL_C);
      ana.endsWith(130, "Your seat is kept");
    }
    try (var again = play(link, "--name", "Ana")) {
      again.see(" 7  _  8", "3 moves");
      again.type("a");
      again.see("You win!");
      again.seeRow("1 Ana (you)", "4 moves");
    }
  }

  @Test
  void twoTerminalsAreTwoPlayersAndOneCanGiveUp() throws Exception {
    server = TestServer.start(data);
    String link = "/r/" + server.room(FOUR_FROM_WON);
    try (var first = play(link, "--name", "Ana")) {
      first.see("Ana (you)");
      try (var second = play(link, "--name", "Ana")) {
        second.see("Ana 2 (you)");
        first.type("g");
        second.see("X give up");

        second.type("x" + UP);
        second.see("Give up this race?", "1 move");
        second.type("y");
        first.seeRow("Ana 2", "gave up");
        second.see("Tab next board");
      }
    }
  }

  @Test
  void aWatchLinkShowsEveryBoardAndTakesNoSeat() throws Exception {
    server = TestServer.start(data);
    String code = server.room(FOUR_FROM_WON);
    TestSocket ben = server.join(code, "Ben");
    server.join(code, "Mei");
    ben.send("{'type':'start'}");
    String race = ben.next(Go.class).race();
    ben.move(race, 0, "L");
    try (var watcher = play("/r/" + code + "/watch")) {
      watcher.seeRow(" 1  _  3", " _  1  3");
      ben.move(race, 1, "U");
      watcher.seeRow(" 4  _  6", " 4  2  6");
      watcher.type("\t");
      watcher.seeRow("Mei", "Ben");

      assertThat(ben.next(RoomChanged.class, now -> now.room().spectators() == 1).room().members())
          .hasSize(2);
    }
  }

  @Test
  void showsTheCountdownAndWhyAKickEndedTheVisit() throws Exception {
    server = TestServer.start(data);
    String code = server.room("{'countdownSeconds':10}");
    TestSocket host = server.join(code, "Ben");
    try (var ana = play("/r/" + code, "--name", "Ana")) {
      ana.see("Ana (you)");
      var members =
          host.next(RoomChanged.class, now -> now.room().members().size() == 2).room().members();
      host.send("{'type':'start'}");
      ana.see("Starting in");
      host.send("{'type':'kick','id':'" + members.get(1).id() + "'}");
      ana.endsWith(1, "The host removed you from the room.");
    }
  }

  @Test
  void followsTheHostsOrdersUntilTheOperatorClosesTheRoom() throws Exception {
    server = TestServer.start(data, "FIFTEEN_ADMIN_PASSWORD=operator-secret");
    String code = server.room("{}");
    TestSocket host = server.join(code, "Ben");
    host.send("{'type':'chat','text':'said earlier'}");
    host.next(Chat.class);
    try (var ana = play("/r/" + code, "--name", "Ana")) {
      ana.see("Ben: said earlier");
      host.send("{'type':'rename','id':'" + host.welcome().you() + "'}");
      PseudoTerminal.eventually(
          () -> assertThat(ana.screen()).contains(": said earlier").doesNotContain("Ben"));

      host.send("{'type':'settings','settings':{'chat':false,'open':false}}");
      host.send("{'type':'clearChat'}");
      PseudoTerminal.eventually(() -> assertThat(ana.screen()).doesNotContain("said earlier"));
      ana.type("thello\r");
      ana.see("Only the host can write");
      try (var late = play("/r/" + code, "--name", "Mei")) {
        late.endsWith(1, "The host has closed this room to newcomers.");
      }

      server.delete("/api/admin/rooms/" + code, "Authorization", "Bearer operator-secret");
      ana.endsWith(1, "The room was closed for everyone.");
    }
  }

  private PseudoTerminal play(String path, String... options) throws IOException {
    var arguments = new ArrayList<>(List.of("play", server.url(path)));
    arguments.addAll(List.of(options));
    return new PseudoTerminal(state, arguments.toArray(String[]::new));
  }

  private static int stepsKnownTo(TestSocket watcher) {
    return watcher.welcome().race().players().get(0).seq()
        + watcher.all(Progress.class).stream()
            .mapToInt(news -> news.players().get(0).steps().length())
            .sum();
  }
}
