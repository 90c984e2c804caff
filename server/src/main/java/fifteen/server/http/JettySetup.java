package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.message.Codec;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Limits;
import io.javalin.config.JavalinConfig;
import java.time.Duration;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.websocket.server.config.JettyWebSocketServletContainerInitializer;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.EagerContentHandler.RetainedContentLoaderFactory;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.eclipse.jetty.websocket.core.util.MethodHolder;

/** Bounds on Jetty's threads, connections and buffers. */
final class JettySetup {
  private static final int MAX_THREADS = 64;
  private static final int MIN_THREADS = 4;
  private static final int SPARE_CONNECTIONS = 2_000;

  /** Jetty allocates this much anew for the text of each message, and a move is some 70 bytes. */
  private static final int READ_BYTES = 512;

  static {
    // Given a method handle for each socket, Java generates and compiles a class for each socket.
    System.setProperty(MethodHolder.METHOD_HOLDER_BINDING_PROPERTY, "false");
  }

  private JettySetup() {}

  static void apply(JavalinConfig config, Site site, Hub hub, Limits limits) {
    var threads = new QueuedThreadPool(MAX_THREADS, MIN_THREADS, 10_000);
    threads.setName("http");
    threads.setReservedThreads(0);
    threads.setMaxEvictCount(MAX_THREADS);
    threads.setStopTimeout(1_000);
    config.jetty.threadPool = threads;
    config.jetty.addConnector(
        (server, http) -> {
          http.setSendServerVersion(false);
          return new Listener(
              server,
              http,
              site,
              new ConnectionsPerAddress(
                  new Forwarding(site.trustedProxies()), limits.socketsPerAddress()),
              hub.pressure()::readingWorked);
        });
    config.jetty.modifyServer(
        server -> {
          server.addBean(new NetworkConnectionLimit(limits.sockets() + SPARE_CONNECTIONS, server));
          // Bodies are read before a thread is taken, so that slow senders cannot hold them all.
          server.setHandler(
              new EagerContentHandler(
                  new RetainedContentLoaderFactory(Codec.MAX_MESSAGE_BYTES + 1, 0, false)));
          server.setDefaultHandler(new OutsideBasePath(site.basePath()));
        });
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          sockets.setMaxTextMessageSize(Codec.MAX_MESSAGE_BYTES);
          sockets.setMaxBinaryMessageSize(Codec.MAX_MESSAGE_BYTES);
          sockets.setInputBufferSize(READ_BYTES);
          sockets.setIdleTimeout(Duration.ZERO); // the hub's pings find dead sockets
        });
    config.jetty.modifyServletContextHandler(JettySetup::refuseCompression);
  }

  /** It would cost some 90 KB a socket, and no frame could be shared between two of them. */
  private static void refuseCompression(ServletContextHandler handler) {
    JettyWebSocketServletContainerInitializer.configure(
        handler,
        (context, container) ->
            WebSocketServerComponents.getWebSocketComponents(handler)
                .getExtensionRegistry()
                .unregister("permessage-deflate"));
  }

  /**
   * Under a sub-path, the health check still answers at the root, and the root leads to the game.
   */
  private static final class OutsideBasePath extends Handler.Abstract {
    private final String basePath;

    OutsideBasePath(String basePath) {
      this.basePath = basePath;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
      switch (request.getHttpURI().getPath()) {
        case "/healthz" -> response.write(true, UTF_8.encode(WebServer.HEALTHY), callback);
        case "/" -> Response.sendRedirect(request, response, callback, basePath);
        default ->
            Response.writeError(
                request, response, callback, 404, "Everything here is under " + basePath);
      }
      return true;
    }
  }
}
