package fifteen.server.http;

import static java.util.Objects.requireNonNull;

import fifteen.server.cluster.Cluster;
import fifteen.server.cluster.Peers;
import fifteen.server.http.transport.Transport;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.delivery.Connection;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the proxy and other nodes call. Without a node's token, only the proxy's route exists. */
final class NodeRoutes {
  private final Cluster cluster;
  private final SocketRoute sockets;

  NodeRoutes(Cluster cluster, SocketRoute sockets) {
    this.cluster = cluster;
    this.sockets = sockets;
  }

  void addTo(RoutesConfig routes) {
    routes.post("/" + Peers.REQUEST_PATH, this::answer);
    routes.get("/nodes/ready", this::tellProxy);
    sockets.addTo(routes, "/" + Peers.SOCKET_PATH + "{code}", this::routeSocket);
  }

  /** The address that a node's request is sent for, if it is a node's. */
  static Optional<String> onBehalfOf(Cluster cluster, Function<String, @Nullable String> header) {
    String token = header.apply(Peers.TOKEN_HEADER);
    if (token == null || !cluster.admits(token)) {
      return Optional.empty();
    }
    String visitor = header.apply(Peers.VISITOR_HEADER);
    return Optional.of(visitor == null ? "node" : Peers.readVisitor(visitor).address());
  }

  /** A node without its lease can serve pages, but no room. */
  private void tellProxy(Context ctx) {
    cluster.requireLease();
    ctx.result(Transport.HEALTHY);
  }

  private void answer(Context ctx) {
    requireNode(ctx);
    Responses.whenReady(
        ctx,
        cluster.reply(ctx.queryParam("room"), Requests.body(ctx)),
        reply -> ctx.contentType("application/json").result(reply));
  }

  private Function<Connection, SocketListener> routeSocket(Context ctx) {
    requireNode(ctx);
    return cluster.routeRelayed(
        ctx.pathParam("code"), Peers.readVisitor(requireNonNull(ctx.header(Peers.VISITOR_HEADER))));
  }

  private void requireNode(Context ctx) {
    if (onBehalfOf(cluster, ctx::header).isEmpty()) {
      throw new NotFoundResponse();
    }
  }
}
