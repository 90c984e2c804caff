package fifteen.server.http;

import fifteen.server.club.Club;
import fifteen.server.club.ClubRole;
import fifteen.server.store.ClubStore;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets a club's stage and overlay find its room. They show a token in place of the club's id, which
 * is its invitation. The token passes both passwords, but only to watch.
 */
final class ClubScreenRoutes {
  static final String PATH = "api/screens/";

  private record Screen(String club, ClubRooms.@Nullable Watching room) {}

  private final ClubStore clubs;
  private final ClubRooms rooms;

  ClubScreenRoutes(ClubStore clubs, ClubRooms rooms) {
    this.clubs = clubs;
    this.rooms = rooms;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/clubs/{club}/screen", this::giveToken);
    routes.get("/" + PATH + "{token}", this::findRoom);
  }

  /** Only for those who need no password to enter the room themselves. */
  private void giveToken(Context ctx) {
    Club club = ClubRoutes.withRole(ctx, clubs, ClubRole.ADMIN);
    Responses.json(ctx, Map.of("token", clubs.screenToken(club)));
  }

  private void findRoom(Context ctx) {
    Club club = clubs.requireByScreenToken(ctx.pathParam("token"));
    Responses.whenReady(
        ctx,
        rooms.watching(club),
        room -> Responses.json(ctx, new Screen(club.name(), room.orElse(null))));
  }
}
