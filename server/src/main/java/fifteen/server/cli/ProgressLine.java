package fifteen.server.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** One line that says what long work is doing. It is redrawn in place, and gives way to output. */
final class ProgressLine {
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  private final PrintWriter screen;
  private final LongSupplier clock;
  private final long start;
  private volatile long lastDrawn;
  private int shownLength;

  ProgressLine(PrintWriter screen, LongSupplier clock) {
    this.screen = screen;
    this.clock = clock;
    start = clock.getAsLong();
    lastDrawn = start;
  }

  /** Shows nothing unless the process's standard error is a terminal. */
  static ProgressLine onTerminalOnly(PrintWriter err) {
    return new ProgressLine(
        StandardStream.ERROR.isTerminal() ? err : new PrintWriter(PrintWriter.nullWriter()),
        System::nanoTime);
  }

  /** Cheap enough to call at any rate, from any thread. */
  void update(Supplier<String> status) {
    long now = clock.getAsLong();
    if (now - lastDrawn >= REDRAW_NANOS) {
      lastDrawn = now;
      show(status.get() + " (" + TimeUnit.NANOSECONDS.toSeconds(now - start) + " s)");
    }
  }

  synchronized void print(PrintWriter output, String line) {
    show("");
    output.println(line);
    output.flush();
  }

  private synchronized void show(String text) {
    if (shownLength > 0) {
      screen.print("\r" + " ".repeat(shownLength) + "\r");
    }
    screen.print(text);
    screen.flush();
    shownLength = text.length();
  }
}
