package fifteen.server.http;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.cluster.Directory;
import fifteen.server.cluster.RoomSummary;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Metrics;
import fifteen.server.room.RoomCode;
import fifteen.server.store.Forgetting;
import fifteen.server.store.Store;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the operator sees and does. These routes exist only where there is an operator's password.
 */
final class AdminRoutes {
  static final String PATH = "api/admin/";

  private record Status(
      String version,
      long rooms,
      long sockets,
      long overloadLevel,
      long heapUsedBytes,
      long heapMaxBytes,
      long databaseBytes,
      @Nullable Long diskFreeBytes,
      boolean storeFailing) {}

  private final Password password;
  private final PeopleRoutes people;
  private final Directory rooms;
  private final Store store;
  private final Forgetting forgetting;
  private final Metrics metrics;

  AdminRoutes(Password password, WebServer.Backend backend, PeopleRoutes people) {
    this.people = people;
    this.password = password;
    rooms = backend.rooms();
    store = backend.store();
    forgetting = backend.forgetting();
    metrics = backend.metrics();
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/admin/login", password::logIn);
    routes.get("/api/admin/status", guarded(this::status));
    routes.get("/api/admin/rooms", guarded(this::rooms));
    routes.delete("/api/admin/rooms/{code}", guarded(this::closeRoom));
    routes.get(
        "/api/admin/clubs",
        guarded(ctx -> Responses.json(ctx, store.clubs().page(Requests.before(ctx)))));
    routes.delete("/api/admin/clubs/{id}", guarded(this::deleteClub));
    routes.post("/api/admin/redact", guarded(this::redact));
  }

  private Handler guarded(Handler handler) {
    return ctx -> {
      password.require(ctx);
      handler.handle(ctx);
    };
  }

  private void status(Context ctx) {
    Responses.whenReady(ctx, rooms.load(), load -> Responses.json(ctx, statusWith(load)));
  }

  /** The load is that of all nodes, and the version and the heap are this one's. */
  private Status statusWith(Hub.Load load) {
    Runtime heap = Runtime.getRuntime();
    return new Status(
        Objects.requireNonNullElse(
            AdminRoutes.class.getPackage().getImplementationVersion(), "unreleased"),
        load.rooms(),
        load.sockets(),
        load.overloadLevel(),
        heap.totalMemory() - heap.freeMemory(),
        heap.maxMemory(),
        store.databaseBytes(),
        store.diskFreeBytes().orElse(null),
        metrics.read("fifteen.store.failing") > 0);
  }

  private void rooms(Context ctx) {
    var fullestFirst =
        Comparator.comparingInt(RoomSummary::members).reversed().thenComparing(RoomSummary::code);
    Responses.whenReady(
        ctx,
        rooms.list(),
        all -> Responses.json(ctx, Map.of("rooms", all.stream().sorted(fullestFirst).toList())));
  }

  private void closeRoom(Context ctx) {
    Responses.whenReady(
        ctx,
        rooms.close(RoomCode.read(ctx.pathParam("code"))),
        found -> {
          if (!found) {
            throw new Refusal(ErrorCode.NO_SUCH_ROOM, Reason.NO_SUCH_ROOM);
          }
          ctx.status(HttpStatus.NO_CONTENT);
        });
  }

  private void deleteClub(Context ctx) {
    String id = ctx.pathParam("id");
    Responses.whenDone(
        ctx,
        store
            .clubs()
            .changes()
            .deleteAsOperator(id)
            .thenComposeAsync(deleted -> rooms.refreshClub(id), Received.of(ctx).queue()));
  }

  /** A guest has no other records that the server could know of. */
  private void redact(Context ctx) {
    byte[] body = Requests.body(ctx);
    String race = Codec.readText(body, "race");
    String racer = Codec.readText(body, "player");
    RaceRecord attempt = store.dailyAttempt(race, racer).orElse(null);
    if (attempt != null) {
      race = attempt.id();
      racer = attempt.players().get(0).id();
    }
    Optional<String> person =
        Codec.readFlag(body, "everywhere") ? store.people().behind(race, racer) : Optional.empty();
    if (person.isPresent()) {
      Responses.whenDone(ctx, people.forget(ctx, person.get(), true));
      return;
    }
    Responses.whenReady(
        ctx,
        forgetting.redact(race, racer),
        found -> {
          if (!found) {
            throw new Refusal(ErrorCode.NO_SUCH_RACE, Reason.NO_SUCH_RACER);
          }
          ctx.status(HttpStatus.NO_CONTENT);
        });
  }
}
