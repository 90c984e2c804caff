package fifteen.server;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Text;
import fifteen.server.http.Site;
import fifteen.server.http.transport.TrustedProxies;
import fifteen.server.hub.Limits;
import fifteen.server.store.Postgres;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A server's variables, read and checked. */
public record Config(
    Site site,
    Limits limits,
    Path data,
    String password,
    String adminPassword,
    Optional<Duration> keepRaces,
    Optional<Postgres> database,
    Optional<URI> nodeUrl) {
  private static final int MANY = 10_000_000;

  public static Config from(Map<String, String> environment) {
    var site =
        new Site(
            Variable.HOST.read(environment, Config::host),
            Variable.PORT.read(environment, number(0, Site.HIGHEST_PORT)),
            Variable.PUBLIC_URL.read(environment, Config::url).orElse(null),
            Variable.TRUSTED_PROXIES.read(environment, TrustedProxies::parse));
    var limits =
        new Limits(
            Variable.MAX_ROOMS.read(environment, number(1, MANY)),
            Variable.MAX_SOCKETS.read(environment, number(1, MANY)),
            Variable.ROOMS_PER_MINUTE.read(environment, number(0, MANY)),
            Variable.SOCKETS_PER_ADDRESS.read(environment, number(0, MANY)),
            Duration.ofSeconds(Variable.ROOM_IDLE_SECONDS.read(environment, number(1, MANY))));
    Optional<Duration> keepRaces =
        Optional.of(Variable.KEEP_DAYS.read(environment, number(0, 36_500)))
            .filter(days -> days > 0)
            .map(Duration::ofDays);
    return new Config(
        site,
        limits,
        Variable.DATA.read(environment, Config::folder),
        Variable.PASSWORD.textIn(environment),
        Variable.ADMIN_PASSWORD.textIn(environment),
        keepRaces,
        databaseIn(environment),
        Variable.NODE_URL.read(environment, Config::url));
  }

  public static Optional<Postgres> databaseIn(Map<String, String> environment) {
    return Variable.DATABASE.read(
        environment, text -> text.isEmpty() ? Optional.empty() : Optional.of(Postgres.parse(text)));
  }

  /** Leaves out the passwords. */
  @Override
  public String toString() {
    return "Config[" + site + ", " + limits + ", " + data + "]";
  }

  private static Function<String, Integer> number(int min, int max) {
    return text -> {
      if (!text.matches("\\d{1,9}")
          || Integer.parseInt(text) < min
          || Integer.parseInt(text) > max) {
        throw new BadInputException(
            Text.quote(text) + " is not a whole number from " + min + " to " + max + ".");
      }
      return Integer.parseInt(text);
    };
  }

  private static Optional<URI> url(String text) {
    return text.isEmpty() ? Optional.empty() : Optional.of(Site.parsePublicUrl(text));
  }

  private static String host(String text) {
    String host = text.replaceAll("^\\[|]$", "");
    if (host.isEmpty() || new InetSocketAddress(host, 0).isUnresolved()) {
      throw new BadInputException(Text.quote(text) + " is not an address of this machine.");
    }
    return host;
  }

  private static Path folder(String text) {
    Path folder = Path.of(text);
    if (Files.isRegularFile(folder)) {
      throw new BadInputException("It names a file, and must name a folder.");
    }
    return folder;
  }
}
