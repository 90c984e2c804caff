package fifteen.server.http.transport;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.Metrics;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Gives the failures that reach no route the same form as those that do. */
public final class JsonErrors extends ErrorHandler {

  /** The body of every failure. */
  public record Failure(ErrorCode code, String message, Reason reason, Map<String, Object> values) {
    public static Failure of(Refusal refusal) {
      return new Failure(
          refusal.code(), refusal.toMessage().message(), refusal.reason(), refusal.values());
    }

    private static Failure of(ErrorCode code, Reason reason) {
      return of(new Refusal(code, reason));
    }
  }

  private final Metrics metrics;

  JsonErrors(Metrics metrics) {
    this.metrics = metrics;
  }

  @Override
  public boolean errorPageForMethod(String method) {
    return true;
  }

  /** Jetty throws these at a bad handshake. Javalin would take them for faults of the server. */
  static void addTo(RoutesConfig routes) {
    routes.exception(HttpException.RuntimeException.class, JsonErrors::sendError);
    routes.exception(HttpException.IllegalArgumentException.class, JsonErrors::sendError);
  }

  private static void sendError(HttpException bad, Context ctx) {
    try {
      ctx.res().sendError(bad.getCode(), bad.getReason());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  protected void generateResponse(
      Request request,
      Response response,
      int status,
      String message,
      Throwable cause,
      Callback callback) {
    Failure failure =
        switch (status) {
          case HttpStatus.NOT_FOUND_404 ->
              new Failure(ErrorCode.NOT_FOUND, message, Reason.NOTHING_HERE, Map.of());
          case HttpStatus.TOO_MANY_REQUESTS_429 ->
              Failure.of(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_REQUESTS);
          case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
              Failure.of(ErrorCode.TOO_LARGE, Reason.HEADERS_TOO_LARGE);
          case HttpStatus.INTERNAL_SERVER_ERROR_500 ->
              Failure.of(ErrorCode.OTHER, Reason.SERVER_FAULT);
          case HttpStatus.SERVICE_UNAVAILABLE_503 ->
              Failure.of(ErrorCode.UNAVAILABLE, Reason.SERVER_FAULT);
          // Jetty words the cause, so only the English message can have it.
          default ->
              new Failure(
                  ErrorCode.BAD_MESSAGE,
                  "The request is malformed: " + message + ".",
                  Reason.MALFORMED_REQUEST,
                  Map.of());
        };
    metrics.refused(failure.code());
    response
        .getHeaders()
        .put("Content-Type", "application/json")
        .put("X-Content-Type-Options", "nosniff");
    if (failure.code() == ErrorCode.RATE_LIMITED) {
      response.getHeaders().put("Retry-After", "60");
    }
    response.write(true, ByteBuffer.wrap(Codec.encode(failure)), callback);
  }
}
