package fifteen.server.terminal.online;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ClientMessage.Move;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Steps;
import org.junit.jupiter.api.Test;

class OwnRunTest {
  private static final Position START =
      Course.of(Notation.board("1 2 3/4 5 6/0 7 8"), Notation.board("0 1 3/4 2 5/7 8 6")).start();

  private static final int AT = 700;

  private final OwnRun run = new OwnRun("race", 0, START);

  @Test
  void resendsWhatTheServerLacks() {
    run.play(new Steps("DLU"), AT);
    assertThat(run.takeUnsent()).contains(move(0, "DLU"));
    assertThat(run.takeUnsent()).isEmpty();

    run.resume(1, after("D"));

    assertThat(run.takeUnsent()).contains(move(1, "LU"));
    assertThat(run.position()).isEqualTo(after("DLU"));
  }

  @Test
  void givesWayToAServerThatHasOtherSteps() {
    run.play(new Steps("DL"), AT);

    run.resume(1, after("L"));
    run.play(new Steps("D"), AT);

    assertThat(run.takeUnsent()).contains(move(1, "D"));
    assertThat(run.position()).isEqualTo(after("LD"));
  }

  @Test
  void givesWayToAServerThatIsBehindWhereTheRunWasPickedUp() {
    var late = new OwnRun("race", 2, after("DL"));

    late.resume(1, after("D"));

    assertThat(late.seq()).isEqualTo(1);
    assertThat(late.position()).isEqualTo(after("D"));
  }

  @Test
  void aLongTimeOfflineIsSentInBatchesThatTheServerTakes() {
    run.play(new Steps("DU".repeat(501)), AT);

    assertThat(run.takeUnsent()).contains(move(0, "DU".repeat(500)));
    assertThat(run.takeUnsent()).contains(move(1_000, "DU"));
  }

  @Test
  void aBatchCarriesTheTimeOfItsLastStepHoweverLateItIsSent() {
    run.play(new Steps("DU".repeat(500)), 300);
    run.play(new Steps("D"), 450);
    run.play(Steps.NONE, 600);
    assertThat(run.takeUnsent()).map(Move::at).contains(300);
    assertThat(run.takeUnsent()).map(Move::at).contains(450);

    run.resume(2, START);

    assertThat(run.takeUnsent()).map(Move::at).contains(450);
  }

  private static Position after(String steps) {
    return Racer.after(START, new Steps(steps));
  }

  private static Move move(int seq, String steps) {
    return new Move("race", seq, new Steps(steps), AT);
  }
}
