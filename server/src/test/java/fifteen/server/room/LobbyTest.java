package fifteen.server.room;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.ServerMessage.Forfeited;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.protocol.message.ServerMessage.WatchKey;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LobbyTest {
  private static final String READY = "'ready':true";

  @Test
  void aRaceStartsWhenTwoOrMoreAreAllReady() {
    var table = Table.lobby("", "ana");
    table.send("ana", "ready", READY);
    table.join("ben");
    assertThat(table.room.view().phase()).isEqualTo(Phase.LOBBY);
    table.send("ben", "ready", READY);
    assertThat(table.room.view().phase()).isEqualTo(Phase.COUNTDOWN);
    table.pass(ofSeconds(3));
    assertThat(table.go().players()).containsExactly(table.id("ana"), table.id("ben"));
  }

  @Test
  void anUnreadyPlayerWhoDropsIsWaitedForThirtySeconds() {
    var table = Table.lobby("", "ana", "ben", "cy");
    table.send("ana", "ready", READY);
    table.send("ben", "ready", READY);

    table.drop("cy");
    table.pass(ofSeconds(29));
    assertThat(table.room.view().phase()).isEqualTo(Phase.LOBBY);
    table.pass(ofSeconds(1));
    assertThat(table.room.view().phase()).isEqualTo(Phase.COUNTDOWN);
  }

  @Test
  void aReloadDuringTheCountdownIsToldTheTimeLeftAndNotTheBoard() {
    var table = Table.lobby("'seed':'friday'", "ana", "ben");
    table.send("ana", "start", "");
    table.pass(ofSeconds(1));
    table.resume("ben");
    assertThat(table.chair("ben").last(ServerMessage.Countdown.class).ms()).isEqualTo(2000);
    assertThat(table.chair("ben").heard)
        .map(Codec::write)
        .noneMatch(text -> text.contains("friday") || text.contains("7 10 1 9"));
  }

  @Test
  void aCalledOffCountdownKeepsItsSeedAndDoesNotRestart() {
    var table = Table.lobby("'seed':'friday'", "ana", "ben");
    table.send("ana", "ready", READY);
    table.send("ben", "ready", READY);
    table.send("ana", "stop", "");
    table.pass(ofSeconds(10));
    assertThat(table.go()).isNull();
    table.start("ana");
    assertThat(table.go().seed()).hasToString("friday");
    assertThat(table.room.view().chosenBoard()).isFalse();
  }

  @Test
  void theHostRolePassesAfterThirtySecondsAway() {
    var table = Table.lobby("", "ana", "ben", "cy");
    table.drop("ana");
    table.drop("ben");
    table.pass(ofSeconds(29));
    assertThat(table.room.view().host()).isEqualTo(table.id("ana"));
    table.pass(ofSeconds(1));
    assertThat(table.chair("cy").last(RoomChanged.class).room().host()).isEqualTo(table.id("cy"));
  }

  @Test
  void aSeatIsKeptForTenMinutes() {
    var table = Table.racing("", "ana", "ben");
    table.drop("ben");
    table.pass(ofSeconds(599));
    table.resume("ben");
    table.drop("ben");
    table.pass(ofMinutes(10));
    assertThat(table.chair("ana").last(Forfeited.class).player()).isEqualTo(table.id("ben"));
    assertThat(
            table.refusal(
                "again", "join", "'token':'" + table.chair("ben").welcome().token() + "'"))
        .isEqualTo(ErrorCode.UNKNOWN_TOKEN);
  }

  @Test
  void aKickedRacerForfeitsAndIsClosed() {
    var table = Table.racing("", "ana", "ben");
    assertThat(table.refusal("ben", "kick", "'id':'" + table.id("ana") + "'"))
        .isEqualTo(ErrorCode.NOT_HOST);
    table.send("ana", "kick", "'id':'" + table.id("ben") + "'");
    table.send("ana", "stop", "");
    assertThat(table.chair("ben").closed).isEqualTo(CloseCode.KICKED);
    assertThat(table.standings()).containsExactly("ana unfinished", "ben forfeit");
  }

  @Test
  void theCountOfWatchersIsSentAtMostOnceASecond() {
    var table = Table.lobby("", "ana");
    table.chair("ana").heard.clear();
    IntStream.range(0, 50).forEach(n -> table.watch("fan" + n));
    table.pass(ofSeconds(1));
    assertThat(table.chair("ana").all(RoomChanged.class))
        .map(changed -> changed.room().spectators())
        .containsExactly(1, 50);
  }

  @Test
  void aSpectatorTakesASeatOnlyIfOneIsFree() {
    var table = Table.lobby("'maxPlayers':1", "ana");
    table.send("ben", "join", "'name':'ben','role':'spectator'");
    assertThat(table.refusal("ben", "role", "'role':'player'")).isEqualTo(ErrorCode.ROOM_FULL);
    table.send("ana", "role", "'role':'spectator'");
    assertThat(table.refusal("ana", "start", "")).isEqualTo(ErrorCode.WRONG_PHASE);
    table.send("ben", "role", "'role':'player'");
    table.start("ana");
    assertThat(table.go().players()).containsExactly(table.id("ben"));
  }

  @Test
  void aNewPasswordShutsOutTheOldWatchKey() {
    var table = Table.lobby("", "ana");
    table.send("ana", "settings", "'settings':{'password':'caf\u00e9'}");
    assertThat(table.room.watchKey()).isNotEqualTo(table.chair("ana").welcome().watchKey());
    assertThat(table.room.watchKey()).isEqualTo(table.chair("ana").last(WatchKey.class).key());
    table.send("ben", "join", "'name':'ben','password':'cafe\u0301'");
    assertThat(table.score()).hasSize(2);
  }

  @Test
  void noRaceStartsWhileMemoryIsShort() {
    var table = Table.lobby("", "ana");
    table.outOfMemory = true;
    assertThat(table.refusal("ana", "start", "")).isEqualTo(ErrorCode.SERVER_FULL);
  }
}
