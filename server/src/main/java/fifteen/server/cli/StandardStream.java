package fifteen.server.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells which of the process's streams a person is at. */
enum StandardStream {
  INPUT(0),
  ERROR(2);

  private final int descriptor;

  StandardStream(int descriptor) {
    this.descriptor = descriptor;
  }

  /** Linux can answer for each stream. Elsewhere Java 17 can only say if there is a console. */
  @SuppressWarnings("SystemConsoleNull")
  boolean isTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return System.console() != null;
    }
  }
}
