package fifteen.server.http;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Visitor;
import io.javalin.http.Context;
import java.util.Objects;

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

  /** Where a page of a list begins: below the number that an earlier page gave as its next. */
  static long before(Context ctx) {
    String before = Objects.requireNonNullElse(ctx.queryParam("before"), "");
    if (!before.matches("\\d{0,18}")) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.BAD_CURSOR);
    }
    return before.isEmpty() ? Long.MAX_VALUE : Long.parseLong(before);
  }

  static byte[] body(Context ctx) {
    byte[] body = Received.of(ctx).body().toByteArray();
    if (body.length > Codec.MAX_MESSAGE_BYTES) {
      throw new Refusal(ErrorCode.TOO_LARGE, Reason.BODY_TOO_LARGE);
    }
    return body;
  }
}
