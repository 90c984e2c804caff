package fifteen.server.http;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Solution;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.reason.Reason;
import fifteen.server.cluster.Directory;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.review.DealtRace;
import fifteen.server.review.SolverService;
import fifteen.server.store.StoredRace;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.concurrent.CompletableFuture;

/** Reviews of ended races, and hints. */
final class SolverRoutes {
  static final int HINTS_PER_MINUTE = 120;

  private final Records records;
  private final Directory rooms;
  private final SolverService solver;
  private final AddressLimit hints = new AddressLimit(HINTS_PER_MINUTE, Reason.TOO_MANY_HINTS);

  /** By race id. Reviews are polled, and a long record is slow to unpack. */
  private final Cache<String, DealtRace> deals = Caffeine.newBuilder().maximumSize(100).build();

  SolverRoutes(Records records, Directory rooms, SolverService solver) {
    this.records = records;
    this.rooms = rooms;
    this.solver = solver;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/races/{id}/review", this::review);
    routes.post("/api/hint", this::hint);
  }

  private void review(Context ctx) {
    StoredRace race = records.find(ctx);
    String id = ctx.pathParam("id");
    DealtRace known = deals.getIfPresent(id);
    Responses.whenReady(
        ctx,
        known != null
            ? completedFuture(known)
            : records.parse(
                ctx,
                () -> completedFuture(deals.get(id, unused -> DealtRace.of(race.record(0, 0))))),
        deal -> review(ctx, deal));
  }

  private void review(Context ctx, DealtRace deal) {
    solver
        .review(Requests.visitor(ctx).address(), deal)
        .ifPresentOrElse(
            review -> Responses.json(ctx, review),
            () -> ctx.status(HttpStatus.ACCEPTED).header("Retry-After", "1"));
  }

  private void hint(Context ctx) {
    String address = Requests.visitor(ctx).address();
    hints.take(address);
    byte[] body = Requests.body(ctx);
    Board board =
        Refusal.as(ErrorCode.BAD_BOARD, () -> Notation.board(Codec.readText(body, "board")));
    Responses.whenReady(
        ctx,
        rooms.isBeingRaced(board).thenCompose(raced -> hint(address, board, raced)),
        solution -> Responses.json(ctx, solution));
  }

  private CompletableFuture<Solution> hint(String address, Board board, boolean beingRaced) {
    if (beingRaced) {
      throw new Refusal(ErrorCode.IN_RACE, Reason.BOARD_IN_RACE);
    }
    return solver
        .hint(address, board)
        .orElseThrow(() -> new Refusal(ErrorCode.SERVER_FULL, Reason.SOLVER_BUSY));
  }
}
