package fifteen.server.http;

import io.javalin.http.Context;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Who really sent a request. The {@code X-Forwarded} headers count only from a trusted proxy. */
final class Forwarding {
  private static final Pattern BRACKETS_PORT_OR_ZONE =
      Pattern.compile("^\\[|(%[^\\]]*)?](:\\d+)?$|%.*$|(?<=\\.\\d{1,3}):\\d+$");

  private final List<AddressRange> trusted;

  Forwarding(List<AddressRange> trusted) {
    this.trusted = trusted;
  }

  /**
   * The key for per-address limits. The header is read from the right, since a client can write
   * anything on the left.
   */
  String address(Context ctx) {
    InetAddress sender = peer(ctx);
    String[] hops =
        String.join(",", Collections.list(ctx.req().getHeaders("X-Forwarded-For"))).split(",", -1);
    for (int i = hops.length - 1; i >= 0 && isTrusted(sender); i--) {
      Optional<InetAddress> hop = parse(hops[i]);
      if (hop.isEmpty()) {
        break;
      }
      sender = hop.get();
    }
    return keyOf(sender);
  }

  /** One household holds a whole IPv6 /64, so that counts as one address. */
  static String keyOf(InetAddress address) {
    return address instanceof Inet4Address
        ? address.getHostAddress()
        : HexFormat.of().formatHex(address.getAddress(), 0, 8);
  }

  /** The host, and any port, that the browser asked for. */
  String host(Context ctx) {
    return header(ctx, "X-Forwarded-Host").orElse(Objects.requireNonNullElse(ctx.host(), ""));
  }

  boolean isHttps(Context ctx) {
    return header(ctx, "X-Forwarded-Proto").filter("https"::equalsIgnoreCase).isPresent();
  }

  private Optional<String> header(Context ctx, String name) {
    return Optional.ofNullable(ctx.header(name))
        .filter(unused -> isTrusted(peer(ctx)))
        .map(value -> value.split(",", 2)[0].strip());
  }

  boolean isTrusted(InetAddress address) {
    return trusted.stream().anyMatch(range -> range.contains(address));
  }

  private static InetAddress peer(Context ctx) {
    return parse(ctx.req().getRemoteAddr()).orElseThrow();
  }

  private static Optional<InetAddress> parse(String written) {
    return AddressRange.literal(BRACKETS_PORT_OR_ZONE.matcher(written.strip()).replaceAll(""));
  }
}
