package fifteen.server.http;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Name;
import fifteen.protocol.reason.Reason;
import fifteen.server.cluster.Directory;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Futures;
import fifteen.server.hub.Limits;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.store.ClubStore;
import fifteen.server.store.Forgetting;
import fifteen.server.store.People;
import fifteen.server.store.Person;
import fifteen.server.store.PersonRaces;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Becoming a person, and all that one can see and do about oneself. */
final class PeopleRoutes {
  /** Room for a school that arrives at once. */
  static final int CHANGES_PER_MINUTE = 300;

  /** Fewer, since each one visits every room. */
  private static final int FORGOTTEN_PER_MINUTE = 60;

  /** After this the answer is sent, and the forgetting goes on. */
  private static final int FORGETTING_WAIT_SECONDS = 15;

  private record Identity(String id, Name name, @Nullable String key) {}

  private record Me(
      String id, Name name, List<ClubRooms.OwnClub> clubs, List<PersonRaces.Best> bests) {}

  private final People people;
  private final ClubStore clubs;
  private final Directory rooms;
  private final Forgetting forgetting;
  private final PersonKeys keys;
  private final AddressLimit newPeople;
  private final AddressLimit changes;
  private final AddressLimit forgettings;

  PeopleRoutes(WebServer.Backend backend, PersonKeys keys, Limits limits) {
    people = backend.store().people();
    clubs = backend.store().clubs();
    rooms = backend.rooms();
    forgetting = backend.forgetting();
    this.keys = keys;
    int perMinute = limits.roomsPerMinute() > 0 ? CHANGES_PER_MINUTE : 0;
    newPeople = new AddressLimit(perMinute, Reason.TOO_MANY_NEW_PEOPLE);
    changes = new AddressLimit(perMinute, Reason.TOO_MANY_PERSON_CHANGES);
    forgettings =
        new AddressLimit(perMinute > 0 ? FORGOTTEN_PER_MINUTE : 0, Reason.TOO_MANY_FORGOTTEN);
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/people", this::create);
    routes.get("/api/me", this::show);
    routes.post("/api/me", this::rename);
    routes.delete("/api/me", this::forget);
    routes.get("/api/me/races", this::races);
    routes.get("/api/me/export", this::export);
    routes.get("/api/me/key", ctx -> Responses.json(ctx, Map.of("key", PersonKeys.key(ctx))));
    routes.post("/api/me/key", this::replaceKey);
    routes.post("/api/me/device", this::linkDevice);
  }

  /** Completes once the person is forgotten, or nothing but time is needed for it. */
  CompletableFuture<?> forget(Context ctx, String person, boolean byOperator) {
    return forgetting
        .begin(person, byOperator)
        .thenComposeAsync(
            theirClubs -> Futures.all(theirClubs.stream().map(rooms::refreshClub).toList()),
            Received.of(ctx).queue())
        .thenComposeAsync(
            told -> {
              clubs.changes().sweep();
              return forgetting
                  .finish(person)
                  .copy()
                  .completeOnTimeout(null, FORGETTING_WAIT_SECONDS, TimeUnit.SECONDS);
            },
            Received.of(ctx).queue());
  }

  private void create(Context ctx) {
    Name name = nameIn(ctx);
    newPeople.take(Requests.visitor(ctx).address());
    Responses.whenReady(
        ctx,
        people.add(name),
        added -> {
          keys.setCookie(ctx, added.key());
          Responses.json(
              ctx.status(HttpStatus.CREATED), new Identity(added.person().id(), name, added.key()));
        });
  }

  private void show(Context ctx) {
    if (ctx.queryParamMap().containsKey("optional") && PersonKeys.isGuest(ctx)) {
      ctx.status(HttpStatus.NO_CONTENT);
      return;
    }
    Person me = PersonKeys.person(ctx);
    keys.renewCookie(ctx);
    Responses.json(
        ctx,
        new Me(
            me.id(),
            me.name(),
            new ClubRooms(clubs, rooms).clubsOf(me.id()),
            people.bests(me.id())));
  }

  private void rename(Context ctx) {
    Person me = PersonKeys.person(ctx);
    Name name = nameIn(ctx);
    changes.take(Requests.visitor(ctx).address());
    Responses.whenDone(ctx, people.rename(me.id(), name));
  }

  private void forget(Context ctx) {
    String id = Requests.person(ctx);
    forgettings.take(Requests.visitor(ctx).address());
    Responses.whenReady(
        ctx, forget(ctx, id, false), done -> keys.clearCookie(ctx.status(HttpStatus.NO_CONTENT)));
  }

  private void races(Context ctx) {
    Responses.json(ctx, people.races(Requests.person(ctx), Requests.before(ctx)));
  }

  private void export(Context ctx) {
    ctx.contentType("application/json")
        .header("Content-Disposition", "attachment; filename=\"fifteen-race-me.json\"")
        .result(PersonExport.of(PersonKeys.person(ctx), people, clubs));
  }

  private void replaceKey(Context ctx) {
    String oldKey = PersonKeys.key(ctx);
    changes.take(Requests.visitor(ctx).address());
    Responses.whenReady(
        ctx,
        people.replaceKey(oldKey),
        replaced -> {
          String key = replaced.orElseThrow(PersonKeys::unknownKey);
          keys.setCookie(ctx, key);
          Responses.json(ctx, Map.of("key", key));
        });
  }

  private void linkDevice(Context ctx) {
    String key = Codec.readText(Requests.body(ctx), "key");
    Person me = keys.holderOf(ctx, key);
    keys.setCookie(ctx, key);
    Responses.json(ctx, new Identity(me.id(), me.name(), null));
  }

  private static Name nameIn(Context ctx) {
    return new Name(Codec.readText(Requests.body(ctx), "name"));
  }
}
