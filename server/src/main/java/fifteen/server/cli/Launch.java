package fifteen.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The arguments and the environment, as UTF-8. Under the C locale, which containers and cron jobs
 * have, Java 17 garbles all that is not ASCII: a seed would deal another board. Linux has the
 * bytes.
 */
final class Launch {
  private static final char GARBLED = '\uFFFD';

  private Launch() {}

  static List<String> arguments(String[] args) {
    List<String> raw =
        Arrays.stream(args).anyMatch(Launch::isGarbled) ? entriesOf("cmdline") : List.of();
    return raw.size() > args.length
        ? raw.subList(raw.size() - args.length, raw.size())
        : List.of(args);
  }

  static Map<String, String> environment() {
    var environment = new HashMap<>(System.getenv());
    if (environment.values().stream().anyMatch(Launch::isGarbled)) {
      entriesOf("environ").stream()
          .map(entry -> entry.split("=", 2))
          .filter(pair -> pair.length == 2)
          .forEach(pair -> environment.put(pair[0], pair[1]));
    }
    return environment;
  }

  private static boolean isGarbled(String text) {
    return text.indexOf(GARBLED) >= 0;
  }

  private static List<String> entriesOf(String file) {
    try {
      List<String> parts =
          List.of(
              new String(Files.readAllBytes(Path.of("/proc/self", file)), UTF_8).split("\0", -1));
      return parts.subList(0, parts.size() - 1);
    } catch (IOException e) {
      return List.of();
    }
  }
}
