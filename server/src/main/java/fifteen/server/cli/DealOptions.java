package fifteen.server.cli;

import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Text;
import java.security.SecureRandom;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a board. */
final class DealOptions {
  private static final Setting.Range DEPTHS = Setting.DEPTH.range().orElseThrow();

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description =
          "Width and height, "
              + Size.MIN_SIDE
              + " to "
              + Size.MAX_SIDE
              + " each (default ${DEFAULT-VALUE}).")
  String size = Settings.DEFAULT.size().toString();

  @Option(
      names = "--deal",
      paramLabel = "KIND",
      description = "random (the default), walk or classic.")
  String deal = "random";

  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "The same seed gives the same board.")
  @Nullable String seed;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Steps of a walk, 1 to 10000 (default ${DEFAULT-VALUE}).")
  int depth = Settings.DEFAULT.depth();

  @Option(
      names = "--stage",
      paramLabel = "N",
      description = "The board's index in its race (default 0).")
  int stage;

  /** The given seed, or a new one at each call. */
  Seed seed() {
    return seed == null ? Seed.draw(new SecureRandom()) : new Seed(seed);
  }

  Board board(Seed from) {
    return board(from, 0);
  }

  /** The board so many stages after the chosen one. */
  Board board(Seed from, int later) {
    if (!DEPTHS.contains(depth)) {
      throw new BadInputException("--depth is " + DEPTHS + ".");
    }
    if (stage < 0) {
      throw new BadInputException("--stage is 0 or more.");
    }
    return switch (deal.toLowerCase(Locale.ROOT)) {
      case "random" -> Deal.random(Size.parse(size), from, stage + later);
      case "walk" -> Deal.walk(Size.parse(size), from, stage + later, depth);
      case "classic" -> Deal.classic(Size.parse(size));
      default ->
          throw new BadInputException(
              "--deal is random, walk or classic, not " + Text.quote(deal) + ".");
    };
  }
}
