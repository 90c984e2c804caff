package fifteen.server.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** The six characters that name a room. */
public final class RoomCode {
  private static final int LENGTH = 6;
  private static final Pattern NOISE = Pattern.compile("[\\s\\p{Z}\\p{Pd}]");

  private RoomCode() {}

  public static String draw(RandomGenerator random) {
    return Secrets.draw(random, LENGTH).toUpperCase(Locale.ROOT);
  }

  /** The code that was meant: case, spaces and hyphens do not count. */
  public static String read(String typed) {
    return NOISE
        .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
        .replaceAll("")
        .toUpperCase(Locale.ROOT);
  }
}
