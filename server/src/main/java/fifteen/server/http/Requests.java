package fifteen.server.http;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Visitor;
import io.javalin.http.Context;

/** Reads requests, the same way on every route. */
final class Requests {
  private static final String VISITOR = "fifteen.visitor";

  private Requests() {}

  static void setVisitor(Context ctx, Visitor visitor) {
    ctx.attribute(VISITOR, visitor);
  }

  /** Known on every route under {@code /api}. */
  static Visitor visitor(Context ctx) {
    return requireNonNull(ctx.attribute(VISITOR));
  }

  /** The id of the person who sent it. A guest is refused. */
  static String person(Context ctx) {
    return PersonKeys.person(ctx).id();
  }

  static byte[] body(Context ctx) {
    byte[] body = Received.of(ctx).body().toByteArray();
    if (body.length > Codec.MAX_MESSAGE_BYTES) {
      throw new Refusal(ErrorCode.TOO_LARGE, "A request's body is at most 16 KiB.");
    }
    return body;
  }
}
