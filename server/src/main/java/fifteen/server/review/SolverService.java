package fifteen.server.review;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Review;
import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Steps;
import fifteen.server.solver.Effort;
import fifteen.server.solver.Solver;
import fifteen.server.solver.core.Throttle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToIntBiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers requests for reviews and hints, from a cache or on the {@link SolverThread}. */
public final class SolverService implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(SolverService.class);
  private static final int CACHE_BYTES = 4 << 20;
  private static final int BYTES_PER_ENTRY = 300;
  private static final int BYTES_PER_RACE = 1_000;

  /** The address under which the server queues its own work. */
  private static final String SERVER = "";

  private final Solver solver;
  private final SolverThread thread;
  private final Cache<Board, Solution> solutions = cache(SolverService::bytes);
  private final Cache<DealtRace, Review> reviews = cache(SolverService::bytes);
  private final Set<DealtRace> underReview = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean tablesQueued = new AtomicBoolean();

  public SolverService(Path dataFolder) {
    this(new Solver(dataFolder, LOG::warn), new SolverThread());
  }

  SolverService(Solver solver, SolverThread thread) {
    this.solver = solver;
    this.thread = thread;
  }

  /**
   * The review if it is ready. If not, it is begun as soon as there is room: ask again. An address
   * that has its share of reviews waiting is refused.
   */
  public Optional<Review> review(String address, DealtRace race) {
    Review ready = reviews.getIfPresent(race);
    if (ready == null && underReview.add(race)) {
      boolean queued = false;
      try {
        queued =
            thread.offer(
                address, throttle -> reviewNextBoard(address, race, new ArrayList<>(), throttle));
      } finally {
        if (!queued) {
          underReview.remove(race);
        }
      }
    }
    return Optional.ofNullable(ready);
  }

  /**
   * A solution of {@code board}, soon; or empty where too many hints are waiting already. An
   * address that has its share of them waiting is refused.
   */
  public Optional<CompletableFuture<Solution>> hint(String address, Board board) {
    var hint = new CompletableFuture<Solution>();
    Solution known = solutions.getIfPresent(board);
    if (known != null) {
      hint.complete(rememberNext(board, known));
    } else if (!thread.offerUrgent(address, throttle -> answer(hint, board, throttle))) {
      return Optional.empty();
    }
    return Optional.of(hint);
  }

  @Override
  public void close() {
    thread.close();
  }

  /** One board a turn, so that a marathon does not hold up the reviews behind it. */
  private void reviewNextBoard(
      String address, DealtRace race, List<Solution> done, Throttle throttle) {
    boolean goesOn = false;
    try {
      List<Board> boards = race.course().boards();
      Board board = boards.get(done.size());
      Solution found = solve(board, Effort.THOROUGH, throttle);
      done.add(race.walkBack(done.size()).map(walk -> better(found, walk)).orElse(found));
      goesOn = done.size() < boards.size();
      if (goesOn) {
        thread.continueLater(address, later -> reviewNextBoard(address, race, done, later));
      } else {
        reviews.put(race, new Review(List.copyOf(done)));
      }
    } finally {
      if (!goesOn) {
        underReview.remove(race);
      }
    }
  }

  private void answer(CompletableFuture<Solution> hint, Board board, Throttle throttle) {
    try {
      Solution solution = solve(board, Effort.QUICK, throttle);
      hint.complete(rememberNext(board, solution));
      if (!solution.optimal()
          && Solver.improvesWithEffort(board)
          && !solver.hasTables()
          && !tablesQueued.getAndSet(true)) {
        thread.continueLater(SERVER, solver::buildTables);
      }
    } catch (RuntimeException e) {
      hint.completeExceptionally(e);
    }
  }

  private Solution solve(Board board, Effort effort, Throttle throttle) {
    Solution known = solutions.getIfPresent(board);
    boolean couldImprove = effort != Effort.QUICK && Solver.improvesWithEffort(board);
    if (known != null && (known.optimal() || !couldImprove)) {
      return known;
    }
    return remember(board, solver.solve(board, effort, throttle));
  }

  /**
   * Whoever follows a hint gets the rest of that solution, or a shorter one. Fresh answers for each
   * position of a large board could lead them in circles.
   */
  private Solution rememberNext(Board board, Solution solution) {
    if (solution.length() > 0) {
      Steps rest = solution.steps().slice(1, solution.length());
      Board next = board.after(solution.steps().get(0)).orElseThrow();
      remember(next, new Solution(rest.length(), solution.optimal(), rest));
    }
    return solution;
  }

  /** Keeps and returns the better of {@code found} and what was known. */
  private Solution remember(Board board, Solution found) {
    return solutions.asMap().merge(board, found, SolverService::better);
  }

  private static Solution better(Solution known, Solution found) {
    return found.optimal() || found.length() < known.length() ? found : known;
  }

  private static <K, V> Cache<K, V> cache(ToIntBiFunction<K, V> bytes) {
    return Caffeine.newBuilder()
        .executor(Runnable::run)
        .maximumWeight(CACHE_BYTES)
        .<K, V>weigher(bytes::applyAsInt)
        .build();
  }

  private static int bytes(Board board, Solution solution) {
    return BYTES_PER_ENTRY + board.size().cells() * Short.BYTES + solution.length();
  }

  private static int bytes(DealtRace race, Review review) {
    Course course = race.course();
    int sum = BYTES_PER_RACE;
    for (int i = 0; i < course.boards().size(); i++) {
      sum += bytes(course.boards().get(i), review.boards().get(i));
    }
    return sum;
  }
}
