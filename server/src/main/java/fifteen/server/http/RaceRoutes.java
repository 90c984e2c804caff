package fifteen.server.http;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.server.hub.Hub;
import fifteen.server.store.Store;
import fifteen.server.store.StoredRace;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;

/** The records of ended races, and rooms that race against them. */
final class RaceRoutes {
  private final Store store;
  private final Hub hub;

  RaceRoutes(Store store, Hub hub) {
    this.store = store;
    this.hub = hub;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/races/{id}", this::show);
    routes.head("/api/races/{id}", this::show);
    routes.post(
        "/api/races/{id}/ghosts",
        ctx ->
            RoomRoutes.created(
                ctx, hub.createGhostRoom(race(store, ctx)::record, Requests.visitor(ctx)).join()));
  }

  /** The race that the path's {@code id} names. */
  static StoredRace race(Store store, Context ctx) {
    return store
        .race(ctx.pathParam("id"))
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.NO_SUCH_RACE,
                    "There is no such race. It may not have ended yet, or may have been deleted."));
  }

  private void show(Context ctx) throws IOException {
    StoredRace race = race(store, ctx);
    ctx.contentType("application/json").header("Vary", "Accept-Encoding");
    if (String.valueOf(ctx.header("Accept-Encoding")).contains("gzip")) {
      ctx.header("Content-Encoding", "gzip").result(race.gzippedJson());
    } else {
      ctx.result(race.json());
    }
  }
}
