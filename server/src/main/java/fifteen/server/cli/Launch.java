package fifteen.server.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The arguments and the environment. Containers and cron jobs have the C locale, under which Java
 * reads them as ASCII, so a seed could deal another board. There they are read from Linux as UTF-8.
 */
final class Launch {
  private static final boolean ASCII_LOCALE =
      US_ASCII.aliases().contains(System.getProperty("native.encoding"));

  private Launch() {}

  static List<String> arguments(String[] args) {
    List<String> line = entriesOf("cmdline");
    List<String> last = line.subList(Math.max(0, line.size() - args.length), line.size());
    // Arguments from one of Java's @files are not on the command line.
    Stream<String> asJavaReads =
        last.stream().map(arg -> new String(arg.getBytes(UTF_8), US_ASCII));
    return asJavaReads.toList().equals(List.of(args)) ? last : List.of(args);
  }

  static Map<String, String> environment() {
    var environment = new HashMap<>(System.getenv());
    entriesOf("environ").stream()
        .map(entry -> entry.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> environment.put(pair[0], pair[1]));
    return environment;
  }

  private static List<String> entriesOf(String file) {
    if (!ASCII_LOCALE) {
      return List.of();
    }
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
