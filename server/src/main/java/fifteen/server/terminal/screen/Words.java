package fifteen.server.terminal.screen;

import java.util.Locale;

/** Times and counts as players read them. */
public final class Words {
  private Words() {}

  /** A stopwatch's face, which never rounds up: 0:18.4. */
  public static String clock(long ms) {
    return String.format(Locale.ROOT, "%d:%02d.%d", ms / 60_000, ms / 1000 % 60, ms / 100 % 10);
  }

  /** A result: 27.14 s, or a clock's face from a minute on. */
  public static String time(long ms) {
    return ms < 60_000
        ? String.format(Locale.ROOT, "%d.%02d s", ms / 1000, ms / 10 % 100)
        : clock(ms);
  }

  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
