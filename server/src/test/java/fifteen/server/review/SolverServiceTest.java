package fifteen.server.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Review;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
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
  private static final String ANA = "192.0.2.1";
  private static final String BEN = "192.0.2.2";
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
    assertThat(review(course)).isEmpty();
    assertThat(awaitReview(course).boards()).extracting(Solution::length).containsExactly(31, 1);

    BlockingJob.on(thread::offerUrgent);
    assertThat(review(course)).isPresent();
    assertThat(service.hint(ANA, HARDEST).orElseThrow()).isDone();
  }

  @Test
  void aMarathonTakesTurnsWithAShortReview() {
    Course marathon = new Course(IntStream.range(0, 50).mapToObj(i -> deal(3, i)).toList());
    var hold = BlockingJob.on(thread::offer);
    review(marathon);
    review(Course.of(EASIEST));
    var third = new CompletableFuture<Boolean>();
    thread.offer(
        ANA, throttle -> third.complete(isReady(Course.of(EASIEST)) && !isReady(marathon)));
    hold.release();

    assertThat(third).succeedsWithin(TIMEOUT).isEqualTo(true);
    assertThat(awaitReview(marathon).boards()).hasSize(50);
  }

  @Test
  void aReviewThatFoundNoRoomIsBegunWhenAskedForAgain() {
    var hold = BlockingJob.on(thread::offer);
    for (int stage = 0; stage <= FairQueue.CAPACITY; stage++) {
      assertThat(service.review("address " + stage, custom(Course.of(deal(3, stage))))).isEmpty();
    }
    hold.release();
    assertThat(awaitReview(Course.of(deal(3, FairQueue.CAPACITY))).boards()).hasSize(1);
  }

  @Test
  void hintsPastTheQueuesBoundAreRefused() {
    BlockingJob.on(thread::offerUrgent);
    for (int stage = 0; stage < FairQueue.CAPACITY; stage++) {
      assertThat(service.hint("address " + stage, deal(3, stage))).isPresent();
    }
    assertThat(service.hint(ANA, HARDEST)).isEmpty();
  }

  @Test
  void aHardHintStartsTheTablesAndLaterHintsDoNotWaitForThem() {
    assertThat(hint(Deal.classic(new Size(4, 4))).optimal()).isFalse();
    await().atMost(TIMEOUT).until(solver::isBuildingTables);

    var duringBuild = service.hint(ANA, Deal.walk(new Size(4, 4), SEED, 0, 20)).orElseThrow();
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

  @Test
  void oneAddressCannotFillTheQueueOfHints() {
    BlockingJob.on(thread::offerUrgent);
    for (int stage = 0; stage < FairQueue.SHARE; stage++) {
      assertThat(service.hint(ANA, deal(3, stage))).isPresent();
    }
    assertThatThrownBy(() -> service.hint(ANA, HARDEST))
        .isInstanceOfSatisfying(
            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.RATE_LIMITED))
        .hasMessageContaining("hints from your network");
    assertThat(service.hint(BEN, HARDEST)).isPresent();
  }

  @Test
  void anotherAddressWaitsForOneBoardOfAFullShareOfReviews() {
    var hold = BlockingJob.on(thread::offer);
    for (int stage = 0; stage < FairQueue.SHARE; stage++) {
      review(Course.of(deal(3, stage)));
    }
    assertThatThrownBy(() -> review(Course.of(EASIEST)))
        .hasMessageContaining("reviews from your network");
    assertThat(service.review(BEN, custom(Course.of(EASIEST)))).isEmpty();
    var third = new CompletableFuture<Boolean>();
    thread.offer(
        "192.0.2.3",
        throttle -> third.complete(isReady(Course.of(EASIEST)) && !isReady(Course.of(deal(3, 1)))));
    hold.release();

    assertThat(third).succeedsWithin(TIMEOUT).isEqualTo(true);
  }

  @Test
  void aWalkIsNeverReviewedAsLongerThanItself() {
    Settings walk = new Settings(10, 10, Deal.WALK, 200, 0, 0, 0, 1, Format.MARATHON, 2, 1);
    var race = new DealtRace(walk.course(SEED), walk, SEED);
    Review review =
        await()
            .atMost(TIMEOUT)
            .until(() -> service.review(ANA, race), Optional::isPresent)
            .orElseThrow();

    assertThat(race.course().boards()).anyMatch(board -> hint(board).length() > 200);
    for (int stage = 0; stage < 2; stage++) {
      Solution solution = review.boards().get(stage);
      assertThat(solution.length()).isLessThanOrEqualTo(200);
      assertThat(race.course().boards().get(stage).after(solution.steps()))
          .contains(Board.won(walk.size()));
    }
  }

  private Optional<Review> review(Course course) {
    return service.review(ANA, custom(course));
  }

  private static DealtRace custom(Course course) {
    return new DealtRace(course, Settings.DEFAULT.with(Setting.DEAL, Deal.CUSTOM), SEED);
  }

  private Solution hint(Board board) {
    CompletableFuture<Solution> hint = service.hint(ANA, board).orElseThrow();
    assertThat(hint).succeedsWithin(TIMEOUT);
    return hint.join();
  }

  private boolean isReady(Course course) {
    return review(course).isPresent();
  }

  private Review awaitReview(Course course) {
    return await().atMost(TIMEOUT).until(() -> review(course), Optional::isPresent).orElseThrow();
  }

  private static Board deal(int side, int stage) {
    return Deal.random(new Size(side, side), SEED, stage);
  }
}
