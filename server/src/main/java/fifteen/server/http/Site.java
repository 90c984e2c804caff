package fifteen.server.http;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.server.http.transport.Addresses;
import fifteen.server.http.transport.TrustedProxies;
import inet.ipaddr.IPAddress;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and how it is reached.
 *
 * @param publicUrl ends in a slash
 */
public record Site(String host, int port, @Nullable URI publicUrl, TrustedProxies proxies) {
  public static final int HIGHEST_PORT = 65_535;

  private static final Pattern PLAIN_PATH = Pattern.compile("(/[\\w~-][\\w.~-]*)*/?");
  private static final Pattern VIRTUAL_INTERFACE =
      Pattern.compile("docker|br-|veth|virbr|vmnet|vboxnet|cni|podman");

  public static URI parsePublicUrl(String text) {
    try {
      var url = new URI(text.endsWith("/") ? text : text + "/");
      if (("http".equals(url.getScheme()) || "https".equals(url.getScheme()))
          && url.getHost() != null
          && url.getPort() <= HIGHEST_PORT
          && url.getUserInfo() == null
          && url.getQuery() == null
          && url.getFragment() == null
          && PLAIN_PATH.matcher(url.getRawPath()).matches()) {
        return url;
      }
    } catch (URISyntaxException e) {
      // Refused below, like any other bad address.
    }
    throw new BadInputException("Write an address like https://games.example/fifteen.");
  }

  /** What prefixes every route: {@code /} or {@code /fifteen/}. */
  public String basePath() {
    return publicUrl == null ? "/" : publicUrl.getRawPath();
  }

  /** The address at which this machine reaches its own server. */
  public String localOrigin(int boundPort) {
    boolean everywhere = Addresses.one(host).map(IPAddress::isZero).orElse(false);
    return "http://"
        + (everywhere ? "localhost" : host.contains(":") ? "[" + host + "]" : host)
        + ":"
        + boundPort;
  }

  /** The address to give to friends. A container knows only its own, which is of no use to them. */
  public Optional<String> inviteUrl(int boundPort) {
    if (publicUrl != null) {
      return Optional.of(publicUrl.toString());
    }
    if (Files.exists(Path.of("/.dockerenv")) || Files.exists(Path.of("/run/.containerenv"))) {
      return Optional.empty();
    }
    return lanOrigin(boundPort).map(origin -> origin + "/");
  }

  /** Where other nodes reach this one: at {@code given}, or else at its own address. */
  public URI nodeUrl(Optional<URI> given, int boundPort) {
    return given
        .orElseGet(() -> URI.create(lanOrigin(boundPort).orElse(localOrigin(boundPort)) + "/"))
        .resolve(basePath());
  }

  private Optional<String> lanOrigin(int boundPort) {
    return Addresses.one(host)
        .map(IPAddress::toInetAddress)
        .flatMap(bound -> bound.isAnyLocalAddress() ? lanAddress() : Optional.of(bound))
        .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
        .map(address -> "http://" + address.getHostAddress() + ":" + boundPort);
  }

  private static Optional<InetAddress> lanAddress() {
    try {
      var addresses = new ArrayList<InetAddress>();
      for (NetworkInterface card :
          NetworkInterface.networkInterfaces()
              .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
              .toList()) {
        if (card.isUp()
            && !card.isPointToPoint()
            && !VIRTUAL_INTERFACE.matcher(card.getName()).lookingAt()) {
          card.inetAddresses().forEach(addresses::add);
        }
      }
      return addresses.stream()
          .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
          .findFirst();
    } catch (SocketException e) {
      return Optional.empty();
    }
  }
}
