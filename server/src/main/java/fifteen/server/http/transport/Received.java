package fifteen.server.http.transport;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;

/**
 * What is known of a request before it is routed.
 *
 * @param address the key under which the sender's limits are counted
 * @param queue where any later work for this request belongs
 * @param body whole, unless it is over the limit
 */
public record Received(String address, AddressQueue queue, ByteArrayOutputStream body) {
  static final String ATTRIBUTE = Received.class.getName();

  public static Received of(Context ctx) {
    return requireNonNull(ctx.attribute(ATTRIBUTE));
  }
}
