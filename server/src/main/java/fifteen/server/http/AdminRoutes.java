package fifteen.server.http;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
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

  private record RoomRow(String code, Phase phase, int members, int spectators) {}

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
  private final Hub hub;
  private final Store store;
  private final ClubRooms clubRooms;
  private final Forgetting forgetting;
  private final Metrics metrics;

  AdminRoutes(Password password, WebServer.Backend backend, PeopleRoutes people) {
    this.people = people;
    this.password = password;
    hub = backend.hub();
    store = backend.store();
    clubRooms = backend.clubRooms();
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
    Runtime heap = Runtime.getRuntime();
    Responses.json(
        ctx,
        new Status(
            Objects.requireNonNullElse(
                AdminRoutes.class.getPackage().getImplementationVersion(), "unreleased"),
            metrics.read("fifteen.rooms"),
            metrics.read("fifteen.sockets"),
            hub.pressure().level(),
            heap.totalMemory() - heap.freeMemory(),
            heap.maxMemory(),
            store.databaseBytes(),
            store.diskFreeBytes().orElse(null),
            metrics.read("fifteen.store.failing") > 0));
  }

  private void rooms(Context ctx) {
    Responses.whenReady(
        ctx,
        hub.allRooms(),
        rooms ->
            Responses.json(
                ctx,
                Map.of(
                    "rooms",
                    rooms.stream()
                        .map(
                            room ->
                                new RoomRow(
                                    room.code(),
                                    room.phase(),
                                    room.members().size(),
                                    room.spectators()))
                        .sorted(
                            Comparator.comparingInt(RoomRow::members)
                                .reversed()
                                .thenComparing(RoomRow::code))
                        .toList())));
  }

  private void closeRoom(Context ctx) {
    if (!hub.closeRoom(RoomCode.read(ctx.pathParam("code")))) {
      throw new Refusal(ErrorCode.NO_SUCH_ROOM, Reason.NO_SUCH_ROOM);
    }
    ctx.status(HttpStatus.NO_CONTENT);
  }

  private void deleteClub(Context ctx) {
    String id = ctx.pathParam("id");
    Responses.whenDone(
        ctx,
        store.clubs().changes().deleteAsOperator(id).thenRunAsync(() -> clubRooms.refresh(id)));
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
