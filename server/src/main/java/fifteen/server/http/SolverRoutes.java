package fifteen.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Notation;
import fifteen.server.hub.Hub;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.review.DealtRace;
import fifteen.server.review.SolverService;
import fifteen.server.store.Store;
import fifteen.server.store.StoredRace;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** Reviews of ended races, and hints. */
final class SolverRoutes {
  static final int HINTS_PER_MINUTE = 120;

  private final Store store;
  private final Hub hub;
  private final SolverService solver;
  private final AddressLimit hints = new AddressLimit(HINTS_PER_MINUTE, "hints");

  /** By race id. Reviews are polled, and a long record is slow to unpack. */
  private final Cache<String, DealtRace> courses = Caffeine.newBuilder().maximumSize(100).build();

  SolverRoutes(Store store, Hub hub, SolverService solver) {
    this.store = store;
    this.hub = hub;
    this.solver = solver;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/races/{id}/review", this::review);
    routes.post("/api/hint", this::hint);
  }

  private void review(Context ctx) {
    StoredRace race = RaceRoutes.race(store, ctx);
    solver
        .review(
            Requests.visitor(ctx).address(),
            courses.get(ctx.pathParam("id"), id -> DealtRace.of(race.record())))
        .ifPresentOrElse(
            review -> Responses.json(ctx, review),
            () -> ctx.status(HttpStatus.ACCEPTED).header("Retry-After", "1"));
  }

  private void hint(Context ctx) {
    hints.take(Requests.visitor(ctx).address());
    byte[] body = Requests.body(ctx);
    Board board =
        Refusal.as(ErrorCode.BAD_BOARD, () -> Notation.board(Codec.readText(body, "board")));
    if (hub.isBeingRaced(board).join()) {
      throw new Refusal(
          ErrorCode.IN_RACE, "That board is being raced. Ask again when the race ends.");
    }
    var hint =
        solver
            .hint(Requests.visitor(ctx).address(), board)
            .orElseThrow(
                () -> new Refusal(ErrorCode.SERVER_FULL, "The solver is busy. Try again shortly."));
    ctx.future(() -> hint.thenAccept(solution -> Responses.json(ctx, solution)));
  }
}
