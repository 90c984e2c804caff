package fifteen.server.http;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** Writes answers, the same way on every route. */
final class Responses {
  private Responses() {}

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
