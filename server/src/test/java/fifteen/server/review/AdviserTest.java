package fifteen.server.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.Review;
import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.server.solver.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdviserTest {
  private static final Seed SEED = new Seed("advice");
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final Board HARDEST = Notation.board("8 6 7/2 5 4/3 0 1");
  private static final Board EASIEST = Notation.board("1 2/0 3");

  private final Worker worker = new Worker();
  private Solver solver;
  private Adviser adviser;

  @BeforeEach
  void start(@TempDir Path data) {
    solver = new Solver(data, Assertions::fail);
    adviser = new Adviser(solver, worker);
  }

  @AfterEach
  void stop() {
    adviser.close();
  }

  @Test
  void aReviewHasEachBoardsSolutionInOrderAndIsWorkedOutOnce() {
    Course course = Course.of(HARDEST, EASIEST);
    assertThat(adviser.review(course)).isEmpty();
    assertThat(awaitReview(course).boards()).extracting(Solution::length).containsExactly(31, 1);

    Hold.on(worker::offerUrgent);
    assertThat(adviser.review(course)).isPresent();
    assertThat(adviser.hint(HARDEST).orElseThrow()).isDone();
  }

  @Test
  void aMarathonTakesTurnsWithAShortReview() {
    Course marathon = new Course(IntStream.range(0, 50).mapToObj(i -> deal(3, i)).toList());
    var hold = Hold.on(worker::offer);
    adviser.review(marathon);
    adviser.review(Course.of(EASIEST));
    var third = new CompletableFuture<Boolean>();
    worker.offer(pace -> third.complete(isReady(Course.of(EASIEST)) && !isReady(marathon)));
    hold.release();

    assertThat(third).succeedsWithin(PATIENCE).isEqualTo(true);
    assertThat(awaitReview(marathon).boards()).hasSize(50);
  }

  @Test
  void aReviewThatFoundNoRoomIsBegunWhenAskedForAgain() {
    var hold = Hold.on(worker::offer);
    for (int stage = 0; stage <= Worker.MOST_PATIENT; stage++) {
      assertThat(adviser.review(Course.of(deal(3, stage)))).isEmpty();
    }
    hold.release();
    assertThat(awaitReview(Course.of(deal(3, Worker.MOST_PATIENT))).boards()).hasSize(1);
  }

  @Test
  void hintsPastTheQueuesBoundAreRefused() {
    Hold.on(worker::offerUrgent);
    for (int stage = 0; stage < Worker.MOST_URGENT; stage++) {
      assertThat(adviser.hint(deal(3, stage))).isPresent();
    }
    assertThat(adviser.hint(HARDEST)).isEmpty();
  }

  @Test
  void aHardHintStartsTheTablesAndLaterHintsDoNotWaitForThem() {
    assertThat(hint(Deal.classic(new Size(4, 4))).optimal()).isFalse();
    await().atMost(PATIENCE).until(solver::isBuildingTables);

    var duringBuild = adviser.hint(Deal.walk(new Size(4, 4), SEED, 0, 20)).orElseThrow();
    assertThat(duringBuild.thenApply(hint -> hint.optimal() && solver.isBuildingTables()))
        .succeedsWithin(PATIENCE)
        .isEqualTo(true);
  }

  @Test
  void followingHintsWinsALargeBoardWithNoMoreSolving() {
    Board board = deal(5, 0);
    int promised = hint(board).length();
    Hold.on(worker::offerUrgent);
    for (int left = promised; left > 0; left--) {
      Solution hint = hint(board);
      assertThat(hint.length()).isEqualTo(left);
      board = board.after(hint.steps().get(0)).orElseThrow();
    }
    assertThat(board.isWon()).isTrue();
  }

  private Solution hint(Board board) {
    CompletableFuture<Solution> hint = adviser.hint(board).orElseThrow();
    assertThat(hint).succeedsWithin(PATIENCE);
    return hint.join();
  }

  private boolean isReady(Course course) {
    return adviser.review(course).isPresent();
  }

  private Review awaitReview(Course course) {
    return await()
        .atMost(PATIENCE)
        .until(() -> adviser.review(course), Optional::isPresent)
        .orElseThrow();
  }

  private static Board deal(int side, int stage) {
    return Deal.random(new Size(side, side), SEED, stage);
  }
}
