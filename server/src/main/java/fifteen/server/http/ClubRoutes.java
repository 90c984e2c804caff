package fifteen.server.http;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ClubChange;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.ClubCalendar;
import fifteen.server.club.ClubRole;
import fifteen.server.cluster.Directory;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Limits;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.room.RoomCode;
import fifteen.server.store.ClubChanges;
import fifteen.server.store.ClubStore;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;

/** Making and running a club: its settings, its members and its room. */
final class ClubRoutes {
  /** Room for a school in which every class makes one at once. */
  static final int CLUBS_PER_MINUTE = 60;

  static final int CHANGES_PER_MINUTE = 1_200;

  private final ClubStore clubs;
  private final ClubChanges changes;
  private final Directory rooms;
  private final AddressLimit newClubs;
  private final AddressLimit changesMade;

  ClubRoutes(ClubStore clubs, Directory rooms, Limits limits) {
    this.clubs = clubs;
    this.rooms = rooms;
    changes = clubs.changes();
    boolean limited = limits.roomsPerMinute() > 0;
    newClubs = new AddressLimit(limited ? CLUBS_PER_MINUTE : 0, Reason.TOO_MANY_NEW_CLUBS);
    changesMade = new AddressLimit(limited ? CHANGES_PER_MINUTE : 0, Reason.TOO_MANY_CLUB_CHANGES);
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/clubs", this::create);
    routes.post("/api/clubs/{club}", ctx -> change(ctx, (id, sender) -> update(ctx, id, sender)));
    routes.delete("/api/clubs/{club}", ctx -> change(ctx, changes::delete));
    routes.post("/api/clubs/{club}/members", ctx -> change(ctx, changes::join));
    routes.post("/api/clubs/{club}/members/{person}", this::giveRole);
    routes.delete(
        "/api/clubs/{club}/members/{person}",
        ctx -> change(ctx, (id, sender) -> changes.remove(id, sender, ctx.pathParam("person"))));
    routes.get("/api/clubs/{club}/blocked", this::listBlocked);
    routes.delete(
        "/api/clubs/{club}/blocked/{person}",
        ctx -> change(ctx, (id, sender) -> changes.unblock(id, sender, ctx.pathParam("person"))));
    routes.post("/api/clubs/{club}/races/{race}", this::setVoid);
    routes.post("/api/clubs/{club}/room", this::openRoom);
  }

  /** The club that the path names, if the sender may see it. */
  static Club visible(Context ctx, ClubStore clubs) {
    Club club = clubs.require(ctx.pathParam("club"));
    club.requireVisibleTo(Requests.visitor(ctx).person());
    return club;
  }

  /** The club that the path names, if the sender has that role in it or a higher one. */
  static Club withRole(Context ctx, ClubStore clubs, ClubRole role) {
    String sender = Requests.person(ctx);
    Club club = clubs.require(ctx.pathParam("club"));
    club.require(sender, role);
    return club;
  }

  private void create(Context ctx) {
    String owner = Requests.person(ctx);
    ClubChange asked = Codec.readClubChange(Requests.body(ctx));
    Name name = asked.name();
    if (name == null) {
      throw new Refusal(ErrorCode.BAD_NAME, Reason.CLUB_NAME_MISSING);
    }
    ZoneId zone = ClubCalendar.parseZone(requireNonNullElse(asked.timeZone(), "UTC"));
    String room = asked.room();
    newClubs.take(Requests.visitor(ctx).address());
    Responses.whenReady(
        ctx,
        room == null
            ? changes.create(name, zone, owner, List.of())
            : createAround(ctx, RoomCode.read(room), name, zone, owner),
        id -> Responses.json(ctx.status(HttpStatus.CREATED), Map.of("id", id)));
  }

  private CompletableFuture<String> createAround(
      Context ctx, String code, Name name, ZoneId zone, String owner) {
    return new ClubRooms(clubs, rooms)
        .peopleHostedBy(code, Requests.visitor(ctx))
        .thenCompose(people -> changes.create(name, zone, owner, people))
        .thenComposeAsync(
            id -> rooms.adopt(code, id).thenApply(adopted -> id), Received.of(ctx).queue());
  }

  private CompletableFuture<?> update(Context ctx, String id, String sender) {
    ClubChange asked = Codec.readClubChange(Requests.body(ctx));
    String zone = asked.timeZone();
    return changes.update(
        id, sender, asked.name(), zone == null ? null : ClubCalendar.parseZone(zone), asked.open());
  }

  private void giveRole(Context ctx) {
    change(
        ctx,
        (id, sender) ->
            changes.giveRole(
                id,
                sender,
                ctx.pathParam("person"),
                Codec.readChoice(Requests.body(ctx), "role", ClubRole.class)));
  }

  private void setVoid(Context ctx) {
    change(
        ctx,
        (id, sender) ->
            changes.setVoid(
                id,
                sender,
                ctx.pathParam("race"),
                Codec.readRequiredFlag(Requests.body(ctx), "void")));
  }

  private void listBlocked(Context ctx) {
    Responses.json(ctx, Map.of("people", clubs.blocked(withRole(ctx, clubs, ClubRole.ADMIN))));
  }

  private void openRoom(Context ctx) {
    Club club = withRole(ctx, clubs, ClubRole.MEMBER);
    Responses.whenReady(
        ctx,
        rooms.openClubRoom(club.id(), Requests.visitor(ctx)),
        code -> Responses.json(ctx, Map.of("code", code)));
  }

  /** Answers once the change is stored, and the club's rooms and standings show it. */
  private void change(Context ctx, BiFunction<String, String, CompletableFuture<?>> change) {
    String sender = Requests.person(ctx);
    String id = ctx.pathParam("club");
    changesMade.take(Requests.visitor(ctx).address());
    Responses.whenDone(
        ctx,
        change
            .apply(id, sender)
            .thenComposeAsync(stored -> rooms.refreshClub(id), Received.of(ctx).queue())
            .thenComposeAsync(
                told ->
                    clubs
                        .find(id)
                        .map(clubs::counted)
                        .orElse(CompletableFuture.completedFuture(true)),
                Received.of(ctx).queue()));
  }
}
