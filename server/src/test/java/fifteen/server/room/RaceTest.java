package fifteen.server.room;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Notice;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.message.ServerMessage.Rejected;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Verifier;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceTest {
  private static final String TWO_STEPS = "'board':'1 2 3/4 5 6/0 7 8'";

  @Test
  void twoFinishesInOneMillisecondHaveOneWinner() {
    var table = Table.racing(TWO_STEPS, "ana", "ben");
    table.pass(ofMillis(400));
    table.move("ben", 0, "LL");
    table.move("ana", 0, "LL");
    assertThat(table.chair("ana").all(Finished.class))
        .containsExactly(
            new Finished(table.go().race(), table.id("ben"), 1, 400, 0),
            new Finished(table.go().race(), table.id("ana"), 2, 400, 0));
    assertThat(Verifier.faults(table.record())).isEmpty();
  }

  @Test
  void theGraceEndsTheRaceAndRanksTheRestByDistance() {
    var table = Table.racing(TWO_STEPS, "ana", "ben", "cy", "di");
    table.move("ana", 0, "L");
    table.send("ana", "forfeit", "");
    table.move("cy", 0, "L");
    table.move("di", 0, "LL");
    table.pass(ofMillis(119_999));
    assertThat(table.results()).isNull();
    table.pass(ofMillis(1));
    assertThat(table.standings())
        .containsExactly("di finished", "cy unfinished", "ben unfinished", "ana forfeit");
  }

  @Test
  void theTimeLimitEndsARaceWithNoWinner() {
    var table = Table.racing("'timeLimitSeconds':5", "ana");
    table.pass(ofSeconds(5));
    assertThat(table.standings()).containsExactly("ana unfinished");
    assertThat(table.results().winner()).isNull();
  }

  @Test
  void stepsAreGatheredIntoOneProgress() {
    var table = Table.racing(TWO_STEPS, "ana", "ben");
    table.move("ana", 0, "D");
    table.pass(ofMillis(20));
    table.move("ana", 0, "DL");
    table.move("ben", 0, "L");
    table.pass(ofMillis(30));
    assertThat(table.chair("ben").all(Progress.class))
        .singleElement()
        .extracting(Progress::players)
        .isEqualTo(
            List.of(
                new Progress.Advance(table.id("ana"), 0, new Steps("DL")),
                new Progress.Advance(table.id("ben"), 0, new Steps("L"))));
  }

  @Test
  void anOverloadedServerSlowsOnlyTheWatchers() {
    var table = Table.racing(TWO_STEPS, "ana");
    table.watchersGatherMs = 400;
    table.move("ana", 0, "D");
    table.pass(ofMillis(50));
    table.watch("fan");
    assertThat(table.chair("ana").all(Progress.class)).hasSize(1);
    assertThat(table.chair("fan").welcome().race().players().get(0).seq()).isZero();
    table.pass(ofMillis(350));
    assertThat(table.chair("fan").all(Progress.class))
        .isEqualTo(table.chair("ana").all(Progress.class));
  }

  @Test
  void aBadBatchIsRejectedWholeAndInPrivate() {
    var table = Table.racing(TWO_STEPS, "ana", "ben");
    table.move("ana", 0, "LU");
    table.move("ana", 1, "L");
    table.pass(ofSeconds(1));
    assertThat(table.chair("ana").all(Rejected.class))
        .map(rejected -> rejected.reason() + " " + rejected.seq())
        .containsExactly("ILLEGAL_STEP 0", "OUT_OF_SYNC 0");
    assertThat(table.chair("ben").heard)
        .noneMatch(message -> message instanceof Rejected || message instanceof Progress);
  }

  @Test
  void stepsThatTrailAWinAreNoFault() {
    var table = Table.racing(TWO_STEPS, "ana");
    table.move("ana", 0, "LLR");
    table.move("ana", 3, "R");
    assertThat(table.results().players().get(0).moves()).isEqualTo(2);
    assertThat(table.chair("ana").all(Rejected.class)).isEmpty();
  }

  @Test
  void theStepAfterTheHundredThousandthForfeits() {
    var table = Table.racing(TWO_STEPS, "ana");
    IntStream.range(0, 100).forEach(batch -> table.move("ana", batch * 1000, "DU".repeat(500)));
    assertThat(table.results()).isNull();
    table.move("ana", 100_000, "D");
    assertThat(table.standings()).containsExactly("ana forfeit");
  }

  @Test
  void aMarathonHasASplitForEachBoard() {
    var table = Table.racing("'format':'marathon','count':2,'deal':'walk','depth':1", "ana");
    for (int stage = 0; stage < 2; stage++) {
      table.pass(ofSeconds(1));
      table.move("ana", stage, table.go().boards().boards().get(stage).gap() == 14 ? "L" : "U");
    }
    assertThat(table.results().players().get(0).splits()).containsExactly(1000, 2000);
  }

  @Test
  void everyBoardStillToComeCountsAsBeingRaced() {
    var table = Table.racing("'format':'relay'", "ana");
    assertThat(table.go().boards().boards()).allMatch(table.room::isRacing);
    table.send("ana", "forfeit", "");
    assertThat(table.go().boards().boards()).noneMatch(table.room::isRacing);
  }

  @Test
  void aMatchNamesItsChampionAndTheNextStartsLevel() {
    var table = Table.racing(TWO_STEPS + ",'winsNeeded':2,'graceSeconds':0", "ana", "ben");
    table.move("ben", 0, "LL");
    assertThat(table.results().champion()).isNull();
    table.start("ana");
    table.move("ben", 0, "LL");
    assertThat(table.results().champion()).isEqualTo(table.id("ben"));
    assertThat(table.score()).containsExactly("ana 0", "ben 2");
    table.start("ana");
    assertThat(table.score()).containsExactly("ana 0", "ben 0");
  }

  @Test
  void aFailedWriteIsAnnouncedOnceAndMendedByAWholeOne() {
    var table = Table.racing(TWO_STEPS, "ana");
    table.move("ana", 0, "L");
    table.failLastWrite();
    table.failLastWrite();
    table.updates.clear();
    table.pass(ofSeconds(10));
    assertThat(table.chair("ana").all(Notice.class)).map(Notice::code).containsExactly("not_kept");
    assertThat(((RoomUpdate.Whole) table.updates.get(0)).room().runs())
        .singleElement()
        .extracting(run -> run.played().steps())
        .hasToString("L");
  }
}
