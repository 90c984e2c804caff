package fifteen.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void appearsOnlyForLongWorkAndIsWipedBeforeOutput() {
    var screen = new StringWriter();
    var writer = new PrintWriter(screen);
    var clock = new AtomicLong();
    var progress = new ProgressLine(writer, clock::get);

    progress.update(() -> "Early");
    clock.set(TimeUnit.SECONDS.toNanos(2));
    progress.update(() -> "Busy");
    progress.update(() -> "Too soon");
    progress.print(writer, "answer");

    assertThat(screen).hasToString("Busy (2 s)\r          \ranswer" + System.lineSeparator());
  }
}
