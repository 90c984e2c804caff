package fifteen.server.http.transport;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork.IPAddressGenerator;
import io.javalin.http.Context;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;

/** Tells who sent a request. The {@code X-Forwarded} headers count only from these proxies. */
public record TrustedProxies(List<IPAddress> ranges) {
  private static final Pattern BRACKETS_PORT_OR_ZONE =
      Pattern.compile("^\\[|(%[^\\]]*)?](:\\d+)?$|%.*$|(?<=\\.\\d{1,3}):\\d+$");

  /** Reads addresses and CIDR ranges, split by commas or spaces. */
  public static TrustedProxies parse(String text) {
    return new TrustedProxies(
        Pattern.compile("[\\s,]+")
            .splitAsStream(text)
            .filter(range -> !range.isEmpty())
            .map(Addresses::range)
            .toList());
  }

  /** The host, and any port, that the browser asked for. */
  public String host(Context ctx) {
    return header(ctx, "X-Forwarded-Host").orElse(Objects.requireNonNullElse(ctx.host(), ""));
  }

  public boolean isHttps(Context ctx) {
    return header(ctx, "X-Forwarded-Proto").filter("https"::equalsIgnoreCase).isPresent();
  }

  /**
   * The key for the sender's limits. The header is read from the right, since a client can write
   * anything on the left.
   */
  String address(Request request) {
    InetAddress sender = peer(request);
    String[] hops =
        String.join(",", request.getHeaders().getValuesList("X-Forwarded-For")).split(",", -1);
    for (int i = hops.length - 1; i >= 0 && contains(sender); i--) {
      Optional<IPAddress> hop =
          Addresses.one(BRACKETS_PORT_OR_ZONE.matcher(hops[i].strip()).replaceAll(""));
      if (hop.isEmpty()) {
        break;
      }
      sender = hop.get().toInetAddress();
    }
    return keyOf(sender);
  }

  /** One household holds a whole IPv6 /64, so that counts as one address. */
  static String keyOf(InetAddress address) {
    return address instanceof Inet4Address
        ? address.getHostAddress()
        : HexFormat.of().formatHex(address.getAddress(), 0, 8);
  }

  boolean contains(InetAddress address) {
    return ranges.stream()
        .anyMatch(range -> range.contains(new IPAddressGenerator().from(address.getAddress())));
  }

  private Optional<String> header(Context ctx, String name) {
    return Optional.ofNullable(ctx.header(name))
        .filter(unused -> contains(peer(Transport.requestOf(ctx))))
        .map(value -> value.split(",", 2)[0].strip());
  }

  private static InetAddress peer(Request request) {
    return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress())
        .getAddress();
  }
}
