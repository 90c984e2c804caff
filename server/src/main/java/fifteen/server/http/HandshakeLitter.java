package fifteen.server.http;

import static java.lang.reflect.Modifier.isStatic;

import io.javalin.http.servlet.JavalinServletContext;
import io.javalin.http.servlet.UpgradeRequestData;
import io.javalin.websocket.WsContext;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jetty.websocket.common.JettyWebSocketFrameHandler;
import org.eclipse.jetty.websocket.common.WebSocketSession;

/**
 * Javalin and Jetty keep a socket's whole HTTP exchange, with its parser and buffers, for as long
 * as the socket lives. That is half of what an idle socket weighs, and no public API lets go of it.
 * The gain is in docs/performance.md, and SocketTest fails if an upgrade keeps it by another path.
 */
final class HandshakeLitter {
  private static final Field HANDLER = field(WebSocketSession.class, "frameHandler");
  private static final List<Field> IN_CONTEXT =
      Arrays.stream(JavalinServletContext.class.getDeclaredFields())
          .filter(field -> !field.getType().isPrimitive() && !isStatic(field.getModifiers()))
          .map(field -> field(JavalinServletContext.class, field.getName()))
          .toList();
  private static final List<Field> IN_COPY =
      fields(UpgradeRequestData.class, "host", "queryParamMap", "headerMap", "cookieMap");
  private static final List<Field> IN_SESSION =
      fields(WebSocketSession.class, "upgradeRequest", "upgradeResponse");
  private static final List<Field> IN_HANDLER =
      fields(JettyWebSocketFrameHandler.class, "upgradeRequest", "upgradeResponse");

  private HandshakeLitter() {}

  /** Afterwards nothing of the socket's request can be read, but new attributes can be set. */
  static void drop(WsContext ctx) throws IllegalAccessException {
    clear(ctx.getUpgradeCtx$javalin(), IN_CONTEXT);
    clear(ctx.getUpgradeCtx$javalin().getExtractedData(), IN_COPY);
    clear(ctx.session, IN_SESSION);
    clear(HANDLER.get(ctx.session), IN_HANDLER);
    ctx.attributeMap().clear();
  }

  private static void clear(Object holder, List<Field> fields) throws IllegalAccessException {
    for (Field field : fields) {
      field.set(holder, null);
    }
  }

  private static List<Field> fields(Class<?> type, String... names) {
    return Arrays.stream(names).map(name -> field(type, name)).toList();
  }

  private static Field field(Class<?> type, String name) {
    try {
      Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException("An upgrade has changed " + type, e);
    }
  }
}
