package fifteen.server.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import fifteen.server.terminal.screen.Game.Exit;
import java.io.IOError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import org.jline.reader.EndOfFileException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Signals;

/**
 * Runs a game on the whole terminal. Keys, signals and network events all join one queue, so a game
 * needs no locks, and every way out passes the code that restores the terminal.
 */
public final class Screen implements Executor, AutoCloseable {
  private static final int FRAME_MS = 40;
  private static final int QUEUED_EVENTS = 1024;

  /** A shell expects a program that a signal ended to exit with 128 and the signal's number. */
  private static final Map<String, Integer> EXIT_STATUS =
      Map.of("HUP", 129, "INT", 130, "TERM", 143);

  private final Terminal terminal;
  private final Window window;
  private final BlockingQueue<Runnable> events = new ArrayBlockingQueue<>(QUEUED_EVENTS);
  private final long openedAt = System.nanoTime();
  private volatile boolean listening = true;
  private volatile int interruption;

  private Screen(Terminal terminal) {
    this.terminal = terminal;
    EXIT_STATUS.forEach((name, status) -> Signals.register(name, () -> interruption = status));
    terminal.enterRawMode();
    window = new Window(terminal);
    terminal.handle(Terminal.Signal.WINCH, signal -> execute(window::clear));
  }

  /** Empty where input or output is redirected, or the terminal cannot move its cursor. */
  public static Optional<Screen> open() throws IOException {
    if (System.getenv().getOrDefault("TERM", "").startsWith(Terminal.TYPE_DUMB)) {
      return Optional.empty();
    }
    try {
      return Optional.of(new Screen(systemTerminal()));
    } catch (IllegalStateException noTerminal) {
      return Optional.empty();
    }
  }

  private static Terminal systemTerminal() throws IOException {
    return TerminalBuilder.builder()
        .system(true)
        .systemOutput(TerminalBuilder.SystemOutput.SysOut)
        .devTty(false)
        .dumb(false)
        .graphemeCluster(false)
        .encoding(UTF_8)
        .stdinEncoding(UTF_8)
        .stdoutEncoding(UTF_8)
        .build();
  }

  public Exit run(Game game) throws InterruptedException {
    var keys = new Thread(() -> readKeys(game), "keys");
    keys.start();
    try {
      while (game.exit().isEmpty() && interruption == 0) {
        Layout layout = window.layout();
        window.show(game.draw(layout), layout);
        handleEvents(game);
        game.tick();
      }
    } finally {
      listening = false;
      events.clear();
      keys.join();
    }
    return game.exit().orElseGet(() -> new Exit(interruption, game.exitMessage()));
  }

  /** Milliseconds since the screen was opened, whatever is done to the time of day. */
  public long clockMs() {
    return (System.nanoTime() - openedAt) / 1_000_000;
  }

  public void bell() {
    window.bell();
  }

  /** Runs {@code event} on the game's thread. Call it from any other: it waits on a full queue. */
  @Override
  public void execute(Runnable event) {
    try {
      events.put(event);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() throws IOException {
    try (terminal) {
      window.close();
    }
  }

  /** Takes all that is waiting before the next frame, so that input never waits for drawing. */
  private void handleEvents(Game game) throws InterruptedException {
    var burst = new ArrayList<Runnable>();
    Optional.ofNullable(events.poll(FRAME_MS, MILLISECONDS)).ifPresent(burst::add);
    events.drainTo(burst);
    for (Runnable event : burst) {
      if (game.exit().isEmpty()) {
        event.run();
      }
    }
  }

  private void readKeys(Game game) {
    var keys = new KeyReader(terminal.reader());
    try {
      while (listening) {
        keys.poll().ifPresent(key -> execute(() -> press(key, game)));
      }
    } catch (IOException | IOError | EndOfFileException terminalGone) {
      interruptAs("HUP");
    }
  }

  private void press(Key key, Game game) {
    if (key == Key.Named.CTRL_C || key == Key.Named.CTRL_D) {
      interruptAs("INT");
    } else if (key == Key.Named.CTRL_L) {
      window.clear();
    } else {
      game.press(key);
    }
  }

  private void interruptAs(String signal) {
    interruption = EXIT_STATUS.getOrDefault(signal, 1);
  }
}
