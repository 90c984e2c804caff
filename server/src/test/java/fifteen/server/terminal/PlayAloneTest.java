package fifteen.server.terminal;

import static fifteen.server.terminal.PseudoTerminal.CTRL_C;
import static fifteen.server.terminal.PseudoTerminal.RIGHT;
import static fifteen.server.terminal.PseudoTerminal.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayAloneTest {
  @TempDir Path state;

  @Test
  void keysActWithoutEnterUpToTheWinAndAnotherBoard() throws Exception {
    try (var terminal = new PseudoTerminal(state, "play", "--size", "2x2", "--seed", "friday")) {
      terminal.see(" 3  _\n 2  1", "0:00.0  0 moves");

      terminal.type("a");
      terminal.see("Illegal move");
      assertThat(terminal.received()).containsOnlyOnce("\u0007");

      terminal.type(UP + RIGHT);
      terminal.see(" 3  1\n _  2", "2 moves");
      PseudoTerminal.eventually(() -> assertThat(terminal.screen()).doesNotContain("0:00.0"));

      terminal.type("sa2");
      terminal.see(" 1  2\n 3  _", "You win! Solved in 5 moves", "Play again?");

      terminal.type("y");
      terminal.see("0:00.0  0 moves");
      terminal.type("q");
      terminal.endsWith(0, "Stopped after 0 moves");
    }
  }

  @Test
  void ctrlCRestoresTheTerminal() throws Exception {
    try (var terminal = new PseudoTerminal(state, "play", "--deal", "classic", "--hex")) {
      terminal.see(" F  E  D  C\n B  A  9  8");
      terminal.type(CTRL_C);
      terminal.endsWith(130, "Stopped after 0 moves, at 15 14 13 12/");
    }
  }

  @Test
  void sigtermRestoresTheTerminal() throws Exception {
    try (var terminal = new PseudoTerminal(state, "play")) {
      terminal.see("0 moves");
      terminal.terminate();
      terminal.endsWith(143, "Stopped after 0 moves");
    }
  }
}
