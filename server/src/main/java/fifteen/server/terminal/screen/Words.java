package fifteen.server.terminal.screen;

import fifteen.protocol.message.Handicap;
import java.util.Locale;

/** Times and counts as players read them. */
public final class Words {
  private Words() {}

  /** A running clock: 0:18.4. Like every time, it is cut and never rounded. */
  public static String clock(long ms) {
    return minutesAndSeconds(ms) + "." + ms / 100 % 10;
  }

  /** A result: 27.14 s, or 1:05.32 from a minute on. */
  public static String time(long ms) {
    String hundredths = String.format(Locale.ROOT, ".%02d", ms / 10 % 100);
    return ms < 60_000 ? ms / 1000 + hundredths + " s" : minutesAndSeconds(ms) + hundredths;
  }

  public static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** 2 boards, starting 5 s late. */
  public static String handicap(Handicap handicap) {
    String boards = count(handicap.boards(), "board");
    return handicap.delayMs() == 0
        ? boards
        : boards + ", starting " + (handicap.delayMs() + 999) / 1000 + " s late";
  }

  private static String minutesAndSeconds(long ms) {
    long seconds = ms / 1000;
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
        : String.format(
            Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
}
