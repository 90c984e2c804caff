package fifteen.server.http.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import fifteen.protocol.message.Codec;
import fifteen.server.hub.Limits;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.SocketListener;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.loop.EventLoops;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.ee10.websocket.server.config.JettyWebSocketServletContainerInitializer;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.eclipse.jetty.websocket.core.util.MethodHolder;
import org.jspecify.annotations.Nullable;

/** Sets up the Jetty under Javalin, with bounds on its threads, connections and buffers. */
public final class Transport {
  /** Knows other nodes' requests, which were counted where their visitor arrived. */
  @FunctionalInterface
  public interface NodeRequests {
    /** The visitor's address, if those headers are a node's. */
    Optional<String> onBehalfOf(Function<String, @Nullable String> header);
  }

  /** Set this system property to true for Jetty's own connector in place of the direct one. */
  public static final String STOCK_JETTY = "fifteen.stockJetty";

  public static final String HEALTHY = "ok\n";

  private static final int MAX_THREADS = 64;
  private static final int MIN_THREADS = 4;
  private static final int DRAIN_SECONDS = 2;
  private static final int SPARE_CONNECTIONS = 2_000;
  private static final int KERNEL_SEND_BYTES = 128 << 10;

  /** A whole audience comes back at once after a restart. */
  private static final int ACCEPT_QUEUE = 4096;

  /** Jetty allocates this much for the text of each message, and a move is about 70 bytes. */
  private static final int READ_BYTES = 512;

  static {
    // Otherwise each socket gets a method handle, and Java compiles a class for each.
    System.setProperty(MethodHolder.METHOD_HOLDER_BINDING_PROPERTY, "false");
  }

  private final TrustedProxies proxies;
  private final NodeRequests fromNodes;
  private final Limits limits;
  private final Metrics metrics;
  private final EventLoops loops;
  private final QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, MIN_THREADS, 10_000);
  private final GracefulHandler underWay = new GracefulHandler();
  private final Backlogs backlogs = new Backlogs(Runtime.getRuntime().maxMemory() / 10, threads);

  public Transport(
      TrustedProxies proxies,
      NodeRequests fromNodes,
      Limits limits,
      Metrics metrics,
      EventLoops loops) {
    this.proxies = proxies;
    this.fromNodes = fromNodes;
    this.limits = limits;
    this.metrics = metrics;
    this.loops = loops;
  }

  /** Takes the host, the port and the context path from {@code config}. */
  public void configure(JavalinConfig config) {
    boolean limitsAddresses = limits.socketsPerAddress() > 0;
    threads.setName("http");
    threads.setReservedThreads(0);
    threads.setMaxEvictCount(MAX_THREADS);
    threads.setStopTimeout(1_000);
    config.jetty.threadPool = threads;
    config.jetty.addConnector(
        (server, http) -> {
          http.setSendServerVersion(false);
          // A socket keeps its HTTP connection for life, and would keep this cache with it.
          http.setHeaderCacheSize(0);
          var protocol = new HttpConnectionFactory(http);
          ServerConnector connector =
              Boolean.getBoolean(STOCK_JETTY)
                  ? new ServerConnector(server, 1, 1, protocol)
                  : new DirectConnector(server, protocol);
          connector.setHost(config.jetty.host);
          connector.setPort(config.jetty.port);
          connector.setAcceptQueueSize(ACCEPT_QUEUE);
          connector.setAcceptedSendBufferSize(KERNEL_SEND_BYTES);
          if (limitsAddresses) {
            connector.addBean(new ConnectionsPerAddress(proxies, limits.socketsPerAddress()));
          }
          return connector;
        });
    config.jetty.modifyServer(
        server -> {
          server.addBean(new NetworkConnectionLimit(limits.sockets() + SPARE_CONNECTIONS, server));
          underWay.setHandler(new RequestLimiter(proxies, fromNodes, limits.socketsPerAddress()));
          server.setHandler(underWay);
          server.setErrorHandler(new JsonErrors(metrics));
          server.setDefaultHandler(new OutsideBasePath(config.router.contextPath));
        });
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(Codec.MAX_MESSAGE_BYTES);
          sockets.setMaxBinaryMessageSize(Codec.MAX_MESSAGE_BYTES);
          sockets.setInputBufferSize(READ_BYTES);
          sockets.setIdleTimeout(Duration.ZERO); // the hub's pings find dead sockets
        });
    config.jetty.modifyServletContextHandler(Transport::refuseCompression);
    JsonErrors.addTo(config.routes);
    config.routes.after("/api/*", new Downloads(limitsAddresses)::admit);
    config.routes.after(BodyWriter::write);
  }

  /** Refuses new requests with 503, and waits a little for the answers to those under way. */
  public void drain() {
    underWay.shutdown().completeOnTimeout(null, DRAIN_SECONDS, SECONDS).join();
  }

  /** Call this during a handshake. The result connects the listener once the socket is open. */
  public Function<WsContext, SocketListener> opener(
      Context handshake, String code, Function<Connection, SocketListener> connect) {
    if (!(endPointOf(handshake) instanceof DirectEndPoint direct)) {
      return socket -> connect.apply(new StockConnection(socket.session));
    }
    String address = Received.of(handshake).address();
    return socket -> {
      direct.upgraded(loops.of(code), backlogs, address, limits.socketsPerAddress() > 0);
      SocketListener listener = connect.apply(direct);
      direct.passShortFramesTo(listener);
      return listener;
    };
  }

  static Request requestOf(Context ctx) {
    return ServletContextRequest.getServletContextRequest(ctx.req());
  }

  static EndPoint endPointOf(Context ctx) {
    return requestOf(ctx).getConnectionMetaData().getConnection().getEndPoint();
  }

  /** Compression would cost about 90 KB a socket, and no two sockets could share a frame. */
  private static void refuseCompression(ServletContextHandler handler) {
    JettyWebSocketServletContainerInitializer.configure(
        handler,
        (context, container) ->
            WebSocketServerComponents.getWebSocketComponents(handler)
                .getExtensionRegistry()
                .unregister("permessage-deflate"));
  }

  /** Under a sub-path, the root still has the health check, and redirects to the game. */
  private static final class OutsideBasePath extends Handler.Abstract {
    private final String basePath;

    OutsideBasePath(String basePath) {
      this.basePath = basePath;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
      switch (request.getHttpURI().getPath()) {
        case "/healthz" -> response.write(true, UTF_8.encode(HEALTHY), callback);
        case "/" -> Response.sendRedirect(request, response, callback, basePath);
        default ->
            Response.writeError(
                request, response, callback, 404, "Everything here is under " + basePath);
      }
      return true;
    }
  }
}
