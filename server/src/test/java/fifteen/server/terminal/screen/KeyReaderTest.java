package fifteen.server.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.server.terminal.screen.Key.Named;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;

class KeyReaderTest {
  @Test
  void readsArrowsInBothCursorModesAndWithModifiers() throws IOException {
    assertThat(keysOf("\u001b[A\u001bOB\u001b[1;5C\u001b[D"))
        .containsExactly(Named.UP, Named.DOWN, Named.RIGHT, Named.LEFT);
  }

  @Test
  void aFunctionKeyLeavesNoDigitsOrLettersToMoveTiles() throws IOException {
    assertThat(keysOf("\u001b[15~\u001bOS\u001b[3~"))
        .containsExactly(Named.OTHER, Named.OTHER, Named.OTHER);
  }

  @Test
  void escapeSwallowsNothingAndAnEmojiIsOneKey() throws IOException {
    assertThat(keysOf("\u001bq🧩"))
        .containsExactly(Named.ESCAPE, new Key.Typed('q'), new Key.Typed(0x1F9E9));
  }

  @Test
  void escapeAloneIsAKeyAndControlsAreNeverText() throws IOException {
    assertThat(keysOf("\u001b\u001b[A\u007f\u0003\u0001\u009bé"))
        .containsExactly(
            Named.ESCAPE,
            Named.UP,
            Named.BACKSPACE,
            Named.CTRL_C,
            Named.OTHER,
            Named.OTHER,
            new Key.Typed('é'));

    var terminal = NonBlocking.nonBlockingPumpReader();
    terminal.getWriter().append('\u001b').flush();
    assertThat(new KeyReader(terminal).poll()).contains(Named.ESCAPE);
  }

  private static List<Key> keysOf(String sent) throws IOException {
    var terminal = NonBlocking.nonBlockingPumpReader();
    terminal.getWriter().append(sent).append('\r').flush();
    var reader = new KeyReader(terminal);
    var keys = new ArrayList<Key>();
    for (Key key = reader.poll().orElseThrow();
        key != Named.ENTER;
        key = reader.poll().orElseThrow()) {
      keys.add(key);
    }
    return keys;
  }
}
