package fifteen.server;

import fifteen.protocol.puzzle.BadInputException;
import java.nio.file.InvalidPathException;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** What an operator can set, each as an environment variable and as an option of {@code serve}. */
public enum Variable {
  HOST("0.0.0.0", "The address to listen on."),
  PORT("8015", "The port to listen on."),
  DATA("data", "The folder that holds everything stored."),
  DATABASE(
      "", "A PostgreSQL database in place of SQLite: postgresql://user:password@host:port/name."),
  NODE_URL("", "Where other nodes on that database reach this one; by default, its own address."),
  PASSWORD("", "A password for the whole server."),
  ADMIN_PASSWORD("", "A password that opens the operator's page, /admin."),
  PUBLIC_URL("", "The address that players use. Its path prefixes every route."),
  TRUSTED_PROXIES("", "Addresses or CIDR ranges whose X-Forwarded-* headers count."),
  ROOMS_PER_MINUTE("30", "New rooms for one address; 0 is no limit."),
  SOCKETS_PER_ADDRESS("300", "Open sockets for one address; 0 is no limit."),
  MAX_ROOMS("2000", "Open rooms on the whole server."),
  MAX_SOCKETS("10000", "Open sockets on the whole server."),
  ROOM_IDLE_SECONDS("3600", "How long a room outlives its last socket."),
  KEEP_DAYS("0", "How long races are kept; 0 is for good.");

  private final String byDefault;
  private final String description;

  Variable(String byDefault, String description) {
    this.byDefault = byDefault;
    this.description = description;
  }

  public String inEnvironment() {
    return "FIFTEEN_" + name();
  }

  public String option() {
    return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String help() {
    return description
        + " ("
        + inEnvironment()
        + (byDefault.isEmpty() ? "" : ", default " + byDefault)
        + ")";
  }

  /**
   * An empty value means the default, as it must where compose passes on a variable that is unset.
   */
  public String textIn(Map<String, String> environment) {
    String text = environment.getOrDefault(inEnvironment(), "");
    return text.isEmpty() ? byDefault : text;
  }

  /** The parsed value, or a {@link BadInputException} that names this variable. */
  public <T> T read(Map<String, String> environment, Function<String, T> parser) {
    try {
      String text = textIn(environment).strip();
      return parser.apply(text.isEmpty() ? byDefault : text);
    } catch (BadInputException | InvalidPathException e) {
      throw new BadInputException(
          inEnvironment() + " (" + option() + ") is not valid. " + e.getMessage());
    }
  }
}
