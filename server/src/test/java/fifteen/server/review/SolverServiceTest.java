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

class SolverServiceTest {
  private static final Seed SEED = new Seed("advice");
  private static final Duration TIMEOUT = Duration.ofSeconds(60);
  private static final Board HARDEST = Notation.board("8 6 7/2 5 4/3 0 1");
  private static final Board EASIEST = Notation.board("1 2/0 3");

  private final SolverThread thread = new SolverThread();
  private Solver solver;
  private SolverService service;

  @BeforeEach
  void start(@TempDir Path data) {
    solver = new Solver(data, Assertions::fail);
    service = new SolverService(solver, thread);
  }

  @AfterEach
  void stop() {
    service.close();
  }

  @Test
  void aReviewHasEachBoardsSolutionInOrderAndIsWorkedOutOnce() {
    Course course = Course.of(HARDEST, EASIEST);
    assertThat(service.review(course)).isEmpty();
    assertThat(awaitReview(course).boards()).extracting(Solution::length).containsExactly(31, 1);

    BlockingJob.on(thread::offerUrgent);
    assertThat(service.review(course)).isPresent();
    assertThat(service.hint(HARDEST).orElseThrow()).isDone();
  }

  @Test
  void aMarathonTakesTurnsWithAShortReview() {
    Course marathon = new Course(IntStream.range(0, 50).mapToObj(i -> deal(3, i)).toList());
    var hold = BlockingJob.on(thread::offer);
    service.review(marathon);
    service.review(Course.of(EASIEST));
    var third = new CompletableFuture<Boolean>();
    thread.offer(throttle -> third.complete(isReady(Course.of(EASIEST)) && !isReady(marathon)));
    hold.release();

    assertThat(third).succeedsWithin(TIMEOUT).isEqualTo(true);
    assertThat(awaitReview(marathon).boards()).hasSize(50);
  }

  @Test
  void aReviewThatFoundNoRoomIsBegunWhenAskedForAgain() {
    var hold = BlockingJob.on(thread::offer);
    for (int stage = 0; stage <= SolverThread.MAX_BACKGROUND; stage++) {
      assertThat(service.review(Course.of(deal(3, stage)))).isEmpty();
    }
    hold.release();
    assertThat(awaitReview(Course.of(deal(3, SolverThread.MAX_BACKGROUND))).boards()).hasSize(1);
  }

  @Test
  void hintsPastTheQueuesBoundAreRefused() {
    BlockingJob.on(thread::offerUrgent);
    for (int stage = 0; stage < SolverThread.MAX_URGENT; stage++) {
      assertThat(service.hint(deal(3, stage))).isPresent();
    }
    assertThat(service.hint(HARDEST)).isEmpty();
  }

  @Test
  void aHardHintStartsTheTablesAndLaterHintsDoNotWaitForThem() {
    assertThat(hint(Deal.classic(new Size(4, 4))).optimal()).isFalse();
    await().atMost(TIMEOUT).until(solver::isBuildingTables);

    var duringBuild = service.hint(Deal.walk(new Size(4, 4), SEED, 0, 20)).orElseThrow();
    assertThat(duringBuild.thenApply(hint -> hint.optimal() && solver.isBuildingTables()))
        .succeedsWithin(TIMEOUT)
        .isEqualTo(true);
  }

  @Test
  void followingHintsWinsALargeBoardWithNoMoreSolving() {
    Board board = deal(5, 0);
    int promised = hint(board).length();
    BlockingJob.on(thread::offerUrgent);
    for (int left = promised; left > 0; left--) {
      Solution hint = hint(board);
      assertThat(hint.length()).isEqualTo(left);
      board = board.after(hint.steps().get(0)).orElseThrow();
    }
    assertThat(board.isWon()).isTrue();
  }

  private Solution hint(Board board) {
    CompletableFuture<Solution> hint = service.hint(board).orElseThrow();
    assertThat(hint).succeedsWithin(TIMEOUT);
    return hint.join();
  }

  private boolean isReady(Course course) {
    return service.review(course).isPresent();
  }

  private Review awaitReview(Course course) {
    return await()
        .atMost(TIMEOUT)
        .until(() -> service.review(course), Optional::isPresent)
        .orElseThrow();
  }

  private static Board deal(int side, int stage) {
    return Deal.random(new Size(side, side), SEED, stage);
  }
}
