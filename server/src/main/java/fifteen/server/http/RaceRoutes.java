package fifteen.server.http;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Visitor;
import fifteen.server.room.Room;
import fifteen.server.store.StoredRace;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.Supplier;

/** The records of ended races, and rooms that race against them. */
final class RaceRoutes {
  private final Records records;
  private final Hub hub;

  RaceRoutes(Records records, Hub hub) {
    this.records = records;
    this.hub = hub;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/races/{id}", this::show);
    routes.head("/api/races/{id}", this::show);
    routes.post("/api/races/{id}/ghosts", this::createGhostRoom);
  }

  private void show(Context ctx) throws IOException {
    StoredRace race = records.find(ctx);
    ctx.contentType("application/json").header("Vary", "Accept-Encoding");
    if (String.valueOf(ctx.header("Accept-Encoding")).contains("gzip")) {
      ctx.header("Content-Encoding", "gzip").result(race.gzippedJson());
    } else {
      ctx.result(race.json());
    }
  }

  private void createGhostRoom(Context ctx) {
    StoredRace race = records.find(ctx);
    Visitor visitor = Requests.visitor(ctx);
    Supplier<RaceRecord> best = () -> race.record(Room.MAX_GHOSTS, Room.MAX_SCRIPTED_STEPS);
    RoomRoutes.created(
        ctx, records.parse(ctx, () -> hub.createGhostRoom(ctx.pathParam("id"), best, visitor)));
  }
}
