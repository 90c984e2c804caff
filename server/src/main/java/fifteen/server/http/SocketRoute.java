package fifteen.server.http;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.cluster.Directory;
import fifteen.server.cluster.Nodes;
import fifteen.server.http.transport.Received;
import fifteen.server.http.transport.Transport;
import fifteen.server.hub.Hub;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.room.RoomCode;
import fifteen.server.room.Secrets;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The room's WebSocket: its handshake, and the passing of its events to the hub. */
final class SocketRoute {
  private static final Logger LOG = LoggerFactory.getLogger(SocketRoute.class);
  private static final String PATH = "/ws/rooms/{code}";
  private static final String VERSION_HEADER = "Sec-WebSocket-Version";
  private static final String VERSION = "13";
  private static final String HANDSHAKE = "fifteen.handshake";
  private static final String CLIENT = "fifteen.client";

  private record Handshake(Function<WsContext, SocketListener> open) {}

  private final Hub hub;
  private final Nodes nodes;
  private final Directory rooms;
  private final Transport transport;
  private final Password password;
  private final PersonKeys keys;
  private final OriginCheck originCheck;
  private final ThrottledLog log;

  SocketRoute(
      WebServer.Backend backend,
      Transport transport,
      Password password,
      PersonKeys keys,
      OriginCheck originCheck,
      ThrottledLog log) {
    hub = backend.hub();
    nodes = backend.nodes();
    rooms = backend.rooms();
    this.transport = transport;
    this.password = password;
    this.keys = keys;
    this.originCheck = originCheck;
    this.log = log;
  }

  void addTo(RoutesConfig routes) {
    addTo(routes, PATH, this::checkHandshake);
    routes.get(PATH, this::explainMissingUpgrade);
    // Javalin would otherwise send the exception's message to the client.
    routes.wsException(
        Exception.class,
        (fault, ctx) -> LOG.error("A fault in the server, please report it:", fault));
  }

  /** {@code handshake} refuses the socket, or says who will listen to it. */
  void addTo(
      RoutesConfig routes,
      String path,
      Function<Context, Function<Connection, SocketListener>> handshake) {
    routes.wsBeforeUpgrade(
        path,
        ctx -> {
          Function<Connection, SocketListener> listener = handshake.apply(ctx);
          String code = RoomCode.read(ctx.pathParam("code"));
          ctx.attribute(HANDSHAKE, new Handshake(transport.opener(ctx, code, listener)));
        });
    routes.ws(path, this::listen);
  }

  private Function<Connection, SocketListener> checkHandshake(Context ctx) {
    // Javalin comes here for Sec-WebSocket-Version alone, even if a proxy dropped the upgrade.
    if (!"websocket".equalsIgnoreCase(ctx.header("Upgrade"))
        || !ctx.protocol().equals("HTTP/1.1")
        || !String.valueOf(ctx.header("Connection")).toLowerCase(Locale.ROOT).contains("upgrade")) {
      explainMissingUpgrade(ctx);
    }
    if (!VERSION.equals(ctx.header(VERSION_HEADER))) {
      ctx.header(VERSION_HEADER, VERSION);
      throw new Refusal(ErrorCode.UPGRADE_REQUIRED, Reason.WEBSOCKET_VERSION);
    }
    originCheck.require(ctx);
    String code = RoomCode.read(ctx.pathParam("code"));
    String key = ctx.queryParam("key");
    Visitor visitor =
        key != null && isWatchKey(code, key)
            ? new Visitor(Received.of(ctx).address(), false, key)
            : keys.identify(ctx, password.admit(ctx));
    // Or a person would get a guest's seat, and keep it when the database is back.
    return PersonKeys.isUnchecked(ctx)
        ? connection -> hub.sendAway(Reason.DATABASE_AWAY, connection, code, visitor)
        : nodes.route(code, visitor);
  }

  /** A handshake cannot be put aside, so this waits for one turn of the room. */
  private boolean isWatchKey(String code, String offered) {
    try {
      return rooms.watchKey(code).join().filter(key -> Secrets.same(offered, key)).isPresent();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** These run on the room's event loop, so none of them may block. */
  private void listen(WsConfig socket) {
    socket.onConnect(
        ctx -> {
          Handshake handshake = requireNonNull(ctx.attribute(HANDSHAKE));
          // Javalin would keep its copy of the handshake for as long as the socket lives.
          ctx.attributeMap().clear();
          ctx.headerMap().clear();
          ctx.attribute(CLIENT, handshake.open().apply(ctx));
        });
    socket.onMessage(ctx -> client(ctx).onText(ctx.message()));
    socket.onBinaryMessage(ctx -> client(ctx).onBinary(ctx.data()));
    socket.onPing(ctx -> client(ctx).onPing());
    socket.onPong(ctx -> client(ctx).onPong(ctx.data()));
    socket.onClose(ctx -> client(ctx).onClosed());
    socket.onError(ctx -> LOG.debug("A socket failed", ctx.error()));
  }

  private void explainMissingUpgrade(Context ctx) {
    log.warn(
        "A WebSocket request arrived without its upgrade. A proxy in front of the server must use HTTP/1.1 and pass on the Upgrade and Connection headers.");
    throw new Refusal(ErrorCode.UPGRADE_REQUIRED, Reason.WEBSOCKET_ONLY);
  }

  private static SocketListener client(WsContext ctx) {
    return requireNonNull(ctx.attribute(CLIENT));
  }
}
