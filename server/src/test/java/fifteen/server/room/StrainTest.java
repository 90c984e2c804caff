package fifteen.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.ServerMessage;
import java.time.Duration;
import java.time.InstantSource;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** A room whose server is busy, short of memory or without its disk. */
class StrainTest {
  private static final String ONE_STEP = "'board':'1 2/0 3'";

  @Test
  void aCountGivenInAWelcomeIsPutRightWhenItFallsBack() {
    Table table = Table.lobby("", "ana");
    table.watch("first");
    table.watch("second");
    table.drop("first");
    table.pass(Duration.ofSeconds(1));

    assertThat(table.chair("second").welcome().room().spectators()).isEqualTo(2);
    assertThat(table.chair("second").last(ServerMessage.RoomChanged.class).room().spectators())
        .isEqualTo(1);
  }

  @Test
  void startingOverAndOverKeepsOneDealerBusyAtMost() {
    Table table = Table.lobby(ONE_STEP, "ana");
    table.dealersAreBusy = true;
    for (int i = 0; i < 5; i++) {
      table.send("ana", "start", "");
      table.send("ana", "stop", "");
    }
    assertThat(table.dealing).hasSize(1);

    table.dealersAreBusy = false;
    table.start("ana");
    assertThat(table.room.view().phase()).isEqualTo(Phase.RACING);
  }

  @Test
  void whenMemoryIsShortOnlyARacerWithVeryManyStepsIsRefused() {
    Table table = Table.racing(ONE_STEP, "ana", "flood");
    table.move("flood", 0, "DU".repeat(500));
    table.move("flood", 1_000, "DU".repeat(500));
    table.outOfMemory = true;

    String more = "'race':'" + table.go().race() + "','seq':2000,'steps':'D'";
    assertThat(table.refusal("flood", "move", more)).isEqualTo(ErrorCode.RATE_LIMITED);
    table.move("ana", 0, "L");
    assertThat(table.chair("ana").last(ServerMessage.Finished.class).place()).isEqualTo(1);
  }

  @Test
  void whoeverComesBackIsToldThatTheRaceIsNotKept() {
    Table table = Table.racing(ONE_STEP, "ana", "ben");
    table.drop("ben");
    table.failLastWrite();
    table.resume("ben");

    assertThat(table.chair("ben").last(ServerMessage.Notice.class).code()).isEqualTo("not_kept");
  }

  @Test
  void aRestartedRoomDoesNotRepeatItsRevisions() {
    Table table = Table.lobby(ONE_STEP, "ana");
    var before = (RoomUpdate.Whole) table.updates.get(0);
    var environment =
        new Environment(new SplittableRandom(16), InstantSource.system(), "secret", table);
    new Room(before.room(), environment, table, 0).tick(0);

    assertThat(table.updates).hasSizeGreaterThan(1);
    assertThat(table.updates).extracting(RoomUpdate::revision).doesNotHaveDuplicates();
  }
}
