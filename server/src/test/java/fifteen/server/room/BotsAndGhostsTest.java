package fifteen.server.room;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Verifier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BotsAndGhostsTest {
  @Test
  void aBotRacesAWholeRelayByTheSameRules() {
    var table = Table.lobby("'format':'relay'", "ana");
    table.send("ana", "addBot", "'level':3");
    table.send("ana", "ready", "'ready':true");
    table.pass(ofMinutes(5));
    assertThat(table.standings()).containsExactly("Fox finished", "ana unfinished");
    assertThat(table.record().players().get(0).bot()).isTrue();
    assertThat(Verifier.faults(table.record())).isEmpty();
  }

  @Test
  void botsNeitherHostNorStartNorKeepARoomAlive() {
    var table = Table.lobby("", "ana");
    table.send("ana", "addBot", "'level':1");
    table.send("ana", "addBot", "'level':1");
    table.send("ana", "leave", "");
    assertThat(table.room.view().host()).isNull();
    assertThat(table.room.view().phase()).isEqualTo(Phase.LOBBY);
    assertThat(table.room.isDeserted()).isTrue();
  }

  @Test
  void aVeryLongRaceTakesOnlyAFewBots() {
    var table = Table.lobby("'width':20,'height':20,'format':'marathon','count':50", "ana");
    IntStream.range(0, 5).forEach(n -> table.send("ana", "addBot", "'level':5"));
    assertThat(table.refusal("ana", "addBot", "'level':5")).isEqualTo(ErrorCode.ROOM_FULL);
  }

  @Test
  void ghostsRunAgainInTheirOwnTimeRaceAfterRace() {
    RaceRecord record = recorded();
    var table = Table.withGhosts(record);
    table.join("ana");
    for (int race = 0; race < 2; race++) {
      table.start("ana");
      table.send("ana", "forfeit", "");
      table.pass(ofSeconds(7));
      assertThat(table.go().boards()).isEqualTo(record.boards());
      assertThat(table.standings())
          .containsExactly("ana finished", "ben unfinished", "ana forfeit");
      assertThat(table.results().players().get(0))
          .matches(winner -> winner.ghost() && winner.timeMs() == 7000);
      assertThat(table.room.view().races().get(race).ghost()).isTrue();
    }
  }

  @Test
  void aGhostForfeitsWhereItsRacerDid() {
    var recorded = Table.racing("'board':'1 2 3/4 5 6/0 7 8'", "ana");
    recorded.pass(ofSeconds(1));
    recorded.move("ana", 0, "L");
    recorded.send("ana", "forfeit", "");
    var table = Table.withGhosts(recorded.record());
    table.join("ben");
    table.start("ben");

    table.pass(ofSeconds(1));
    table.send("ben", "stop", "");

    assertThat(table.standings()).containsExactly("ben unfinished", "ana forfeit");
  }

  @Test
  void ghostsLeaveWhenTheBoardsChange() {
    var table = Table.withGhosts(recorded());
    table.join("cy");
    table.send("cy", "settings", "'settings':{'countdownSeconds':1}");
    assertThat(table.score()).hasSize(3);
    table.send("cy", "settings", "'settings':{'width':3}");
    assertThat(table.score()).containsExactly("cy 0");
    assertThat(table.room.view().chosenBoard()).isFalse();
  }

  private static RaceRecord recorded() {
    var table = Table.racing("'width':2,'height':2,'seed':'friday','graceSeconds':0", "ana", "ben");
    table.move("ben", 0, "R");
    table.pass(ofSeconds(7));
    table.move("ana", 0, "URDLU");
    return table.record();
  }
}
