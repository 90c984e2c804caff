package fifteen.protocol.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BoardPropertyTest {
  private static final String SEED = "15";

  @Property(seed = SEED, tries = 300)
  void everyDealIsSolvableAndNotWon(
      @ForAll @IntRange(min = 2, max = 20) int width,
      @ForAll @IntRange(min = 2, max = 20) int height,
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 200) int depth) {
    var size = new Size(width, height);
    Board random = Deal.random(size, new Seed("" + seed), 0);
    assertThat(random.distance()).isGreaterThanOrEqualTo(width + height);
    assertThat(List.of(random, Deal.walk(size, new Seed("" + seed), 0, depth), Deal.classic(size)))
        .allMatch(Board::isSolvable)
        .noneMatch(Board::isWon);
  }

  @Property(seed = SEED, tries = 300)
  void aStepAndItsReverseCancel(
      @ForAll @IntRange(min = 2, max = 20) int width,
      @ForAll @IntRange(min = 2, max = 20) int height,
      @ForAll long seed,
      @ForAll Step step) {
    Board board = Deal.random(new Size(width, height), new Seed("" + seed), 0);
    board
        .after(step)
        .ifPresent(
            moved -> {
              assertThat(moved.after(step.reverse())).contains(board);
              assertThat(moved.distance())
                  .isEqualTo(Board.of(moved.size(), moved.tiles()).distance());
            });
  }

  @Property(seed = SEED, tries = 300)
  void nothingWrapsAroundAnEdge(
      @ForAll @IntRange(min = 2, max = 6) int width,
      @ForAll @IntRange(min = 2, max = 6) int height,
      @ForAll long seed,
      @ForAll Step step) {
    Board board = Deal.random(new Size(width, height), new Seed("" + seed), 0);
    int column = board.gap() % width + (step == Step.L ? 1 : step == Step.R ? -1 : 0);
    int row = board.gap() / width + (step == Step.U ? 1 : step == Step.D ? -1 : 0);
    boolean onBoard = column >= 0 && column < width && row >= 0 && row < height;
    assertThat(board.after(step).map(Board::gap))
        .isEqualTo(onBoard ? Optional.of(row * width + column) : Optional.empty());
  }

  @Property(seed = SEED, tries = 100)
  void aWrittenBoardIsReadBack(
      @ForAll @IntRange(min = 2, max = 20) int width,
      @ForAll @IntRange(min = 2, max = 20) int height,
      @ForAll long seed) {
    Board board = Deal.random(new Size(width, height), new Seed("" + seed), 0);
    assertThat(Notation.board(board.toString())).isEqualTo(board);
  }

  @Property(tries = 200)
  void retracingAWalkWinsItsBoardAtTheLastStep(
      @ForAll @IntRange(min = 2, max = 6) int side,
      @ForAll @IntRange(min = 1, max = 60) int depth) {
    var size = new Size(side, 2);
    Steps back = Deal.walkBack(size, new Seed("back"), 1, depth);
    Position position = Course.of(Deal.walk(size, new Seed("back"), 1, depth)).start();
    for (int i = 0; i < back.length(); i++) {
      position = position.after(back.get(i)).orElseThrow();
    }
    assertThat(position.isFinished()).isTrue();
    assertThat(back.length()).isLessThanOrEqualTo(depth);
  }
}
