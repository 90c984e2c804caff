package fifteen.server.terminal.online;

import fifteen.protocol.puzzle.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link to a room, as a browser shows it.
 *
 * @param server the server's address with any sub-path, ending in a slash
 * @param watching whether it is a watch or overlay link
 * @param key what an overlay's link carries in place of the passwords
 */
public record RoomLink(URI server, String code, boolean watching, @Nullable String key) {
  private static final Pattern LINK =
      Pattern.compile(
          "(?<scheme>(?i:https?))://(?<rest>[^/?#@]+/(?:[^?#]*/)?)r/(?<code>(?:[A-Za-z0-9-]|%20)+)"
              + "(?<watch>/watch|/overlay)?/?(?:\\?(?<query>[^#]*))?(?:#.*)?");
  private static final Pattern KEY = Pattern.compile("(?:^|&)key=([\\w.~-]+)");
  private static final int HIGHEST_PORT = 65_535;

  public static RoomLink parse(String text) {
    Matcher link = LINK.matcher(text.strip());
    if (!link.matches()) {
      throw notALink();
    }
    Matcher key = KEY.matcher(link.group("query") == null ? "" : link.group("query"));
    boolean keyed = key.find();
    return new RoomLink(
        serverAt(link.group("scheme").toLowerCase(Locale.ROOT) + "://" + link.group("rest")),
        link.group("code").replaceAll("-|%20", "").toUpperCase(Locale.ROOT),
        keyed || link.group("watch") != null,
        keyed ? key.group(1) : null);
  }

  URI socket() {
    String base = server.toString().replaceFirst("^http", "ws");
    return URI.create(base + "ws/rooms/" + code + (key == null ? "" : "?key=" + key));
  }

  URI login() {
    return server.resolve("api/login");
  }

  URI invitation() {
    return server.resolve("r/" + code);
  }

  URI replay(String race) {
    return URI.create(server + "replay/" + race.replaceAll("[^\\w-]", ""));
  }

  private static URI serverAt(String address) {
    try {
      URI server = new URI(address).parseServerAuthority();
      if (server.getPort() > HIGHEST_PORT) {
        throw notALink();
      }
      return server;
    } catch (URISyntaxException e) {
      throw notALink();
    }
  }

  private static BadInputException notALink() {
    return new BadInputException(
        "That is not a room's link. Copy it from the lobby: it looks like"
            + " http://localhost:8015/r/K7M4QX.");
  }
}
