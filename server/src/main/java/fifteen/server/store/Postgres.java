package fifteen.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.puzzle.BadInputException;
import java.net.URLDecoder;
import java.sql.Types;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** Where a PostgreSQL database is, and how to connect. No message repeats the password. */
public final class Postgres {
  /** The password reaches to the last at sign, so only its percent signs must be escaped. */
  private static final Pattern URL =
      Pattern.compile(
          "postgres(?:ql)?://(?:(?<user>[^:/]+)(?::(?<password>.*))?@)?"
              + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?<port>\\d{1,5}))?"
              + "/(?<name>[^/?@]+)(?:\\?(?<query>.*))?");

  private static final List<String> PARAMETERS =
      List.of(
          "sslmode",
          "sslrootcert",
          "sslcert",
          "sslkey",
          "sslpassword",
          "channel_binding",
          "options");

  /** A paused node loses its locks before those who wait for them give up. */
  private static final String TIMEOUTS =
      "-c idle_in_transaction_session_timeout=3s -c lock_timeout=4s -c statement_timeout=4500ms";

  private static final int CONNECT_SECONDS = 2;
  private static final int ANSWER_SECONDS = 5;

  private final String host;
  private final int port;
  private final String name;
  private final Map<String, String> properties;

  private Postgres(String host, int port, String name, Map<String, String> properties) {
    this.host = host;
    this.port = port;
    this.name = name;
    this.properties = properties;
  }

  public static Postgres parse(String url) {
    Matcher parts = URL.matcher(url);
    if (!parts.matches()) {
      throw new BadInputException("It must read postgresql://user:password@host:port/name.");
    }
    int port = Integer.parseInt(requireNonNullElse(parts.group("port"), "5432"));
    if (port < 1 || port > 65_535) {
      throw new BadInputException("Its port must be from 1 to 65535.");
    }
    Map<String, String> properties = parameters(requireNonNullElse(parts.group("query"), ""));
    for (String part : List.of("user", "password")) {
      if (parts.group(part) != null) {
        properties.put(part, unescape(parts.group(part)));
      }
    }
    return new Postgres(parts.group("host"), port, unescape(parts.group("name")), properties);
  }

  /** Opens a new connection each time, which PostgreSQL lists as {@code fifteen-PURPOSE}. */
  public DataSource dataSource(String purpose) {
    var source = new PGSimpleDataSource();
    source.setServerNames(new String[] {host});
    source.setPortNumbers(new int[] {port});
    source.setDatabaseName(name);
    properties.forEach(
        (key, value) -> source.setProperty(requireNonNull(PGProperty.forName(key)), value));
    source.setOptions(TIMEOUTS + " " + properties.getOrDefault("options", ""));
    source.setApplicationName("fifteen-" + purpose);
    source.setConnectTimeout(CONNECT_SECONDS);
    source.setLoginTimeout(ANSWER_SECONDS);
    source.setSocketTimeout(ANSWER_SECONDS);
    source.setTcpKeepAlive(true);
    // The detail quotes rows, which must stay out of the log.
    source.setLogServerErrorDetail(false);
    return source;
  }

  public Jdbi jdbi(String purpose) {
    return jdbi(dataSource(purpose)::getConnection);
  }

  PostgresPool pool(String purpose, int size) {
    return new PostgresPool(this, dataSource(purpose), size);
  }

  /**
   * PostgreSQL refuses text with a NUL. Nothing stored has one, so a look-up just finds nothing.
   */
  static Jdbi jdbi(ConnectionFactory source) {
    return new PostgresDialect()
        .in(Jdbi.create(source))
        .registerArgument(
            new AbstractArgumentFactory<String>(Types.VARCHAR) {
              @Override
              protected Argument build(String text, ConfigRegistry config) {
                return (position, statement, context) ->
                    statement.setString(position, text.replace('\0', '\uFFFD'));
              }
            });
  }

  @Override
  public String toString() {
    return "PostgreSQL at " + host + ":" + port + "/" + name;
  }

  /** By the driver's names for them. */
  private static Map<String, String> parameters(String query) {
    var parameters = new HashMap<String, String>();
    for (String parameter : query.isEmpty() ? new String[0] : query.split("&", -1)) {
      String[] pair = parameter.split("=", 2);
      if (pair.length < 2 || !PARAMETERS.contains(pair[0])) {
        throw new BadInputException(
            "After its question mark it may only set " + String.join(", ", PARAMETERS) + ".");
      }
      parameters.put(pair[0].replace("channel_binding", "channelBinding"), unescape(pair[1]));
    }
    return parameters;
  }

  private static String unescape(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new BadInputException("A percent sign in it must be written %25.");
    }
  }
}
