package fifteen.server.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ThrowingRunnable;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.utils.ScreenTerminal;

/** The program in a process of its own, on a real pseudo-terminal whose screen is emulated. */
final class PseudoTerminal implements AutoCloseable {
  static final String UP = "\u001b[A";
  static final String RIGHT = "\u001b[C";
  static final String CTRL_C = "\u0003";

  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  private final JniNativePty pty;
  private final ScreenTerminal screen = new ScreenTerminal(80, 24);
  private final StringBuilder received = new StringBuilder();
  private final String modesAtFirst;
  private final Process process;

  PseudoTerminal(Path stateHome, String... arguments) throws IOException {
    pty = (JniNativePty) new JniTerminalProvider().open(null, Size.of(80, 24));
    modesAtFirst = pty.getAttr().toString();
    var command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), "fifteen.server.cli.Main"));
    command.addAll(List.of(arguments));
    var device = new File(pty.getName());
    var builder = new ProcessBuilder(command).redirectInput(device).redirectOutput(device);
    builder.environment().put("TERM", "xterm-256color");
    builder.environment().put("XDG_STATE_HOME", stateHome.toString());
    process = builder.redirectErrorStream(true).start();
    var reader = new Thread(this::readUntilClosed, "pseudo-terminal");
    reader.setDaemon(true);
    reader.start();
  }

  static void eventually(ThrowingRunnable assertion) {
    await().atMost(TIMEOUT).pollInterval(Duration.ofMillis(10)).untilAsserted(assertion);
  }

  void type(String keys) throws IOException {
    pty.getMasterOutput().write(keys.getBytes(UTF_8));
  }

  /** Waits until the screen holds all of these at once. */
  void see(String... texts) {
    eventually(() -> assertThat(screen()).contains(texts));
  }

  /** Waits for one row that holds these, in this order. */
  void seeRow(String... texts) {
    eventually(
        () ->
            assertThat(screen().lines())
                .anySatisfy(row -> assertThat(row).containsSubsequence(texts)));
  }

  String screen() {
    return screen.toString().replaceAll(" +\n", "\n");
  }

  /** Every character the program has written, escape codes included. */
  String received() {
    synchronized (received) {
      return received.toString();
    }
  }

  /** Sends SIGTERM. */
  void terminate() {
    process.destroy();
  }

  /** Waits for the end, and checks that the terminal is as the program found it. */
  void endsWith(int status, String exitMessage) throws IOException, InterruptedException {
    assertThat(process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)).as(screen()).isTrue();
    assertThat(process.exitValue()).as(screen()).isEqualTo(status);
    assertThat(pty.getAttr()).hasToString(modesAtFirst);
    eventually(() -> assertThat(screen().strip()).startsWith(exitMessage));
    String output = received();
    assertThat(output.lastIndexOf("?25h")).as("cursor").isGreaterThan(output.lastIndexOf("?25l"));
    assertThat(output.lastIndexOf("?7h")).as("wrapping").isGreaterThan(output.lastIndexOf("?7l"));
    assertThat(output).doesNotContain("Exception", "WARNING");
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    pty.close();
  }

  private void readUntilClosed() {
    var buffer = new char[4096];
    try {
      var in = new InputStreamReader(pty.getMasterInput(), UTF_8);
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        synchronized (received) {
          received.append(buffer, 0, count);
        }
        screen.write(new String(buffer, 0, count));
      }
    } catch (IOException closed) {
      // This is how a pseudo-terminal says that its other end has gone.
    }
  }
}
