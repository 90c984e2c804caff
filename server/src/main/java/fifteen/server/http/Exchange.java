package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.server.hub.Visitor;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;

/** Reading requests and writing answers, the same way on every route. */
final class Exchange {
  private static final String VISITOR = "fifteen.visitor";

  private Exchange() {}

  static void setVisitor(Context ctx, Visitor visitor) {
    ctx.attribute(VISITOR, visitor);
  }

  /** Known on every route under {@code /api}. */
  static Visitor visitor(Context ctx) {
    return requireNonNull(ctx.attribute(VISITOR));
  }

  static String body(Context ctx) {
    try {
      byte[] body = ctx.bodyInputStream().readNBytes(Codec.MAX_MESSAGE_BYTES + 1);
      if (body.length > Codec.MAX_MESSAGE_BYTES) {
        throw new Refusal(ErrorCode.TOO_LARGE, "A request's body is at most 16 KiB.");
      }
      return new String(body, UTF_8);
    } catch (IOException e) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, "The request's body did not arrive whole.");
    }
  }

  static void json(Context ctx, Object value) {
    ctx.contentType("application/json").result(Codec.encode(value));
  }

  static void refuse(Context ctx, ErrorCode code, String message) {
    HttpStatus status = statusOf(code);
    if (status == HttpStatus.TOO_MANY_REQUESTS) {
      ctx.header("Retry-After", "60");
    } else if (status == HttpStatus.UNAUTHORIZED) {
      ctx.header("WWW-Authenticate", "Bearer");
    }
    json(ctx.status(status), new Failure(code, message));
  }

  /** Marks the answer as gzipped if the client takes that, and says whether it does. */
  static boolean chooseGzip(Context ctx) {
    boolean accepted = String.valueOf(ctx.header("Accept-Encoding")).contains("gzip");
    ctx.header("Vary", "Accept-Encoding");
    if (accepted) {
      ctx.header("Content-Encoding", "gzip");
    }
    return accepted;
  }

  private static HttpStatus statusOf(ErrorCode code) {
    return switch (code) {
      case UNAUTHORIZED -> HttpStatus.UNAUTHORIZED;
      case BAD_ORIGIN -> HttpStatus.FORBIDDEN;
      case NO_SUCH_ROOM, NO_SUCH_RACE, NOT_FOUND -> HttpStatus.NOT_FOUND;
      case IN_RACE -> HttpStatus.CONFLICT;
      case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
      case UPGRADE_REQUIRED -> HttpStatus.UPGRADE_REQUIRED;
      case RATE_LIMITED, SERVER_FULL -> HttpStatus.TOO_MANY_REQUESTS;
      case OTHER -> HttpStatus.INTERNAL_SERVER_ERROR;
      default -> HttpStatus.BAD_REQUEST;
    };
  }

  private record Failure(ErrorCode code, String message) {}
}
