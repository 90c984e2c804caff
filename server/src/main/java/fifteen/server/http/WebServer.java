package fifteen.server.http;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.cluster.Cluster;
import fifteen.server.cluster.Directory;
import fifteen.server.cluster.Nodes;
import fifteen.server.http.transport.Transport;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Limits;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.limits.Guesses;
import fifteen.server.loop.EventLoops;
import fifteen.server.review.SolverService;
import fifteen.server.store.ClubStore;
import fifteen.server.store.DamagedRecordException;
import fifteen.server.store.DatabaseAwayException;
import fifteen.server.store.Forgetting;
import fifteen.server.store.Store;
import fifteen.server.store.StoreException;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.EOFException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Javalin, with every route and what is common to them: headers, access and failures. */
public final class WebServer implements AutoCloseable {

  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "same-origin",
          "Cache-Control", "no-store");

  private final ThrottledLog log = new ThrottledLog();
  private final Site site;
  private final Metrics metrics;
  private final Pages pages;
  private final Password password;
  private final PersonKeys keys;
  private final OriginCheck originCheck;
  private final Records records;
  private final Transport transport;
  private final Javalin javalin;

  /** What the routes call. {@code scrape} gives the metrics as Prometheus text. */
  public record Backend(
      Hub hub,
      EventLoops loops,
      Store store,
      Nodes nodes,
      Directory rooms,
      Forgetting forgetting,
      SolverService solver,
      Metrics metrics,
      Supplier<String> scrape) {}

  public WebServer(
      Site site, String password, String adminPassword, Limits limits, Backend backend) {
    this.site = site;
    this.metrics = backend.metrics();
    Guesses guesses = backend.hub().guesses();
    pages =
        new Pages(
            site, new Previews(backend.store().clubs(), backend.rooms(), !password.isEmpty()));
    this.password =
        new Password(Password.Realm.SERVER, password, backend.store().secret(), site, guesses);
    keys = new PersonKeys(backend.store().people(), site, limits, guesses);
    originCheck = new OriginCheck(site, log);
    records = new Records(backend.store());
    Transport.NodeRequests fromNodes =
        backend.nodes() instanceof Cluster cluster
            ? header -> NodeRoutes.onBehalfOf(cluster, header)
            : header -> Optional.empty();
    transport = new Transport(site.proxies(), fromNodes, limits, metrics, backend.loops());
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.startupWatcherEnabled = false;
              config.router.contextPath = site.basePath();
              config.jetty.host = site.host();
              config.jetty.port = site.port();
              transport.configure(config);
              addCommon(config.routes, backend.scrape());
              pages.addTo(config.routes);
              Assets.addTo(config);
              new RoomRoutes(backend.hub(), backend.rooms()).addTo(config.routes);
              new RaceRoutes(records, backend.hub()).addTo(config.routes);
              new SolverRoutes(records, backend.rooms(), backend.solver()).addTo(config.routes);
              var sockets =
                  new SocketRoute(backend, transport, this.password, keys, originCheck, log);
              sockets.addTo(config.routes);
              if (backend.nodes() instanceof Cluster cluster) {
                new NodeRoutes(cluster, sockets).addTo(config.routes);
              }
              var people = new PeopleRoutes(backend, keys, limits);
              people.addTo(config.routes);
              addClubs(config.routes, backend.store().clubs(), backend.rooms(), limits);
              if (!adminPassword.isEmpty()) {
                var operator =
                    new Password(
                        Password.Realm.OPERATOR,
                        adminPassword,
                        backend.store().secret(),
                        site,
                        guesses);
                new AdminRoutes(operator, backend, people).addTo(config.routes);
                pages.addAdminTo(config.routes);
              }
            });
  }

  public void start() {
    javalin.start();
  }

  public int port() {
    return javalin.port();
  }

  @Override
  public void close() {
    transport.drain();
    javalin.stop();
    records.close();
  }

  private void addCommon(RoutesConfig routes, Supplier<String> scrape) {
    routes.before(ctx -> HEADERS.forEach(ctx::header));
    routes.before("/api/*", this::guard);
    routes.before("/metrics", this::guard);
    routes.get("/healthz", ctx -> ctx.result(Transport.HEALTHY));
    routes.get(
        "/metrics",
        ctx -> ctx.contentType("text/plain; version=0.0.4; charset=utf-8").result(scrape.get()));
    routes.get(
        "/api/server",
        ctx -> Responses.json(ctx, new ServerInfo(site.inviteUrl(port()).orElse(null))));
    routes.post("/api/login", password::logIn);
    routes.exception(
        Refusal.class,
        (refusal, ctx) -> {
          metrics.refused(refusal.code());
          Responses.refuse(ctx, refusal);
        });
    routes.exception(
        DamagedRecordException.class,
        (damage, ctx) -> {
          log.warn(
              "{}. Restore a backup, or delete that race.", String.valueOf(damage.getMessage()));
          Responses.refuse(ctx, ErrorCode.DAMAGED_RECORD, Reason.DAMAGED_RECORD);
        });
    routes.exception(
        DatabaseAwayException.class,
        (away, ctx) -> {
          log.warn("Requests are told to try again. {}", String.valueOf(away.getMessage()));
          Responses.refuse(ctx, ErrorCode.UNAVAILABLE, Reason.STORE_FAILED);
        });
    routes.exception(
        StoreException.class,
        (trouble, ctx) -> {
          log.warn("{}", String.valueOf(trouble.getMessage()));
          Responses.refuse(ctx, ErrorCode.OTHER, Reason.STORE_FAILED);
        });
    routes.exception(HttpResponseException.class, (unrouted, ctx) -> notFound(ctx));
    routes.exception(
        Exception.class,
        (fault, ctx) -> {
          // A connection that ends in the middle of a handshake is nobody's fault.
          if (!(fault.getCause() instanceof EOFException)) {
            LOG.error("A fault in the server, please report it:", fault);
          }
          Responses.refuse(ctx, ErrorCode.OTHER, Reason.SERVER_FAULT);
        });
  }

  private static void addClubs(
      RoutesConfig routes, ClubStore clubs, Directory rooms, Limits limits) {
    var clubRooms = new ClubRooms(clubs, rooms);
    new ClubRoutes(clubs, rooms, limits).addTo(routes);
    new ClubTableRoutes(clubs, clubRooms).addTo(routes);
    new ClubScreenRoutes(clubs, clubRooms).addTo(routes);
    new ClubRaceRoutes(clubs).addTo(routes);
    new DailyRoutes(clubs, rooms).addTo(routes);
  }

  private void guard(Context ctx) {
    originCheck.require(ctx);
    // The operator's routes ask for their own password, and a club's screen has its token.
    if (!ctx.path().equals(site.basePath() + "api/login")
        && !ctx.path().startsWith(site.basePath() + AdminRoutes.PATH)
        && !ctx.path().startsWith(site.basePath() + ClubScreenRoutes.PATH)) {
      Requests.setVisitor(ctx, keys.identify(ctx, password.admit(ctx)));
    }
  }

  private void notFound(Context ctx) {
    if (ctx.path().startsWith(site.basePath() + Assets.PATH)) {
      Responses.refuse(ctx, ErrorCode.NOT_FOUND, Reason.NO_SUCH_FILE);
    } else if (String.valueOf(ctx.header("Accept")).contains("text/html")) {
      pages.showNotFound(ctx);
    } else {
      Responses.refuse(ctx, ErrorCode.NOT_FOUND, Reason.NOTHING_HERE);
    }
  }

  private record ServerInfo(@Nullable String inviteUrl) {}
}
