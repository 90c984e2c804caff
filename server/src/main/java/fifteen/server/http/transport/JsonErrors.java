package fifteen.server.http.transport;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.server.hub.Metrics;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Gives the failures that reach no route the same form as those that do. */
public final class JsonErrors extends ErrorHandler {
  public static final String SERVER_FAULT = "Something went wrong on the server. Try again.";

  /** The body of every failure. */
  public record Failure(ErrorCode code, String message) {}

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
          case HttpStatus.NOT_FOUND_404 -> new Failure(ErrorCode.NOT_FOUND, message);
          case HttpStatus.TOO_MANY_REQUESTS_429 -> new Failure(ErrorCode.RATE_LIMITED, message);
          case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
              new Failure(
                  ErrorCode.TOO_LARGE, "A request's address and headers are at most 8 KiB.");
          case HttpStatus.INTERNAL_SERVER_ERROR_500, HttpStatus.SERVICE_UNAVAILABLE_503 ->
              new Failure(ErrorCode.OTHER, SERVER_FAULT);
          default ->
              new Failure(ErrorCode.BAD_MESSAGE, "The request is malformed: " + message + ".");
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
