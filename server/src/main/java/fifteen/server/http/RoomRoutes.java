package fifteen.server.http;

import fifteen.protocol.message.Codec;
import fifteen.server.cluster.Directory;
import fifteen.server.hub.Hub;
import fifteen.server.room.RoomCode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Making rooms, and looking them up. */
final class RoomRoutes {
  private final Hub hub;
  private final Directory rooms;

  RoomRoutes(Hub hub, Directory rooms) {
    this.hub = hub;
    this.rooms = rooms;
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/rooms", this::create);
    routes.get("/api/rooms/{code}", this::show);
    routes.head("/api/rooms/{code}", this::show);
  }

  static void created(Context ctx, CompletableFuture<String> room) {
    Responses.whenReady(
        ctx, room, code -> Responses.json(ctx.status(HttpStatus.CREATED), Map.of("code", code)));
  }

  private void create(Context ctx) {
    created(ctx, hub.createRoom(Codec.readSettings(Requests.body(ctx)), Requests.visitor(ctx)));
  }

  private void show(Context ctx) {
    Responses.whenReady(
        ctx,
        rooms.view(RoomCode.read(ctx.pathParam("code")), Requests.visitor(ctx)),
        room -> Responses.json(ctx, room.locked() ? new LockedRoom(room.code(), true) : room));
  }

  private record LockedRoom(String code, boolean locked) {}
}
