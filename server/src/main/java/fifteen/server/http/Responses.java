package fifteen.server.http;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.http.transport.JsonErrors.Failure;
import fifteen.server.http.transport.Received;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Writes answers, the same way on every route. */
final class Responses {
  private Responses() {}

  static void json(Context ctx, Object value) {
    ctx.contentType("application/json").result(Codec.encode(value));
  }

  /**
   * Answers once {@code value} is ready. No thread waits, and the one that makes it ready does not
   * write.
   */
  static <T> void whenReady(Context ctx, CompletableFuture<T> value, Consumer<T> answer) {
    ctx.future(() -> value.thenAcceptAsync(answer, Received.of(ctx).queue()));
  }

  /** Answers 204 once {@code work} is done. */
  static void whenDone(Context ctx, CompletableFuture<?> work) {
    whenReady(ctx, work, done -> ctx.status(HttpStatus.NO_CONTENT));
  }

  /** Sets a cookie that no script can read, and that other sites' requests do not carry. */
  static void cookie(Context ctx, Site site, String name, String value, Duration age) {
    boolean https =
        site.proxies().isHttps(ctx) || String.valueOf(ctx.header("Origin")).startsWith("https:");
    var cookie = new Cookie(name, value, site.basePath(), (int) age.toSeconds(), https);
    cookie.setHttpOnly(true);
    cookie.setSameSite(SameSite.LAX);
    ctx.cookie(cookie);
  }

  static void refuse(Context ctx, ErrorCode code, Reason reason) {
    refuse(ctx, new Refusal(code, reason));
  }

  static void refuse(Context ctx, Refusal refusal) {
    HttpStatus status = statusOf(refusal.code());
    if (status == HttpStatus.TOO_MANY_REQUESTS) {
      ctx.header("Retry-After", "60");
    } else if (status == HttpStatus.UNAUTHORIZED) {
      ctx.header("WWW-Authenticate", "Bearer");
    }
    var failure = Failure.of(refusal);
    ctx.removeHeader("Content-Encoding");
    json(ctx.status(status), failure);
    if (ctx.header("Sec-WebSocket-Version") != null) {
      writeNow(ctx, Codec.encode(failure));
    }
  }

  /** Javalin sends no result after a handshake. This little fits in a buffer, and cannot block. */
  private static void writeNow(Context ctx, byte[] body) {
    try {
      ctx.res().getOutputStream().write(body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static HttpStatus statusOf(ErrorCode code) {
    return switch (code) {
      case UNAUTHORIZED, UNKNOWN_KEY -> HttpStatus.UNAUTHORIZED;
      case BAD_ORIGIN, NOT_ALLOWED, BLOCKED -> HttpStatus.FORBIDDEN;
      case NO_SUCH_ROOM, NO_SUCH_RACE, NO_SUCH_CLUB, NOT_FOUND -> HttpStatus.NOT_FOUND;
      case IN_RACE, OWNS_CLUB, ALREADY_PLAYED -> HttpStatus.CONFLICT;
      case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
      case UPGRADE_REQUIRED -> HttpStatus.UPGRADE_REQUIRED;
      case RATE_LIMITED, SERVER_FULL -> HttpStatus.TOO_MANY_REQUESTS;
      case DAMAGED_RECORD, OTHER -> HttpStatus.INTERNAL_SERVER_ERROR;
      case UNAVAILABLE -> HttpStatus.SERVICE_UNAVAILABLE;
      default -> HttpStatus.BAD_REQUEST;
    };
  }
}
