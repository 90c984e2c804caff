package fifteen.server.terminal.screen;

import fifteen.server.terminal.screen.Key.Named;
import java.io.EOFException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.utils.NonBlockingReader;

/** Turns what a terminal sends into keys. An unknown sequence is one key, and never stray text. */
final class KeyReader {
  /** The Escape key sends ESC alone. Only the silence after it tells it from an arrow's start. */
  private static final long WAIT_MS = 100;

  private final BindingReader in;
  private final KeyMap<Supplier<Key>> keys = new KeyMap<>();

  KeyReader(NonBlockingReader terminal) {
    in = new BindingReader(terminal);
    keys.setAmbiguousTimeout(WAIT_MS);
    keys.setNomatch(this::typed);
    keys.setUnicode(this::typed);
    keys.bind(() -> Named.CTRL_C, KeyMap.ctrl('C'));
    keys.bind(() -> Named.CTRL_D, KeyMap.ctrl('D'));
    keys.bind(() -> Named.CTRL_L, KeyMap.ctrl('L'));
    keys.bind(() -> Named.ENTER, "\r", "\n");
    keys.bind(() -> Named.TAB, "\t");
    keys.bind(() -> Named.BACKSPACE, "\b", KeyMap.del());
    keys.bind(() -> Named.ESCAPE, KeyMap.esc());
    keys.bind(this::sequence, KeyMap.alt('['), KeyMap.alt('O'));
  }

  /** The next key, if one comes soon. JLine cannot close a terminal during an untimed read. */
  Optional<Key> poll() throws EOFException {
    int next = in.peekCharacter(WAIT_MS);
    if (next == NonBlockingReader.EOF) {
      throw new EOFException();
    }
    return next < 0
        ? Optional.empty()
        : Optional.ofNullable(in.readBinding(keys)).map(Supplier::get);
  }

  private Key typed() {
    int character = in.getLastBinding().codePointAt(0);
    return Character.isISOControl(character) ? Named.OTHER : new Key.Typed(character);
  }

  /**
   * Skips a sequence's parameters, such as Shift or a function key's number, to its last letter.
   */
  private Key sequence() {
    int last;
    do {
      last = in.peekCharacter(WAIT_MS) < 0 ? -1 : in.readCharacter();
    } while (last >= ' ' && last <= '?');
    return switch (last) {
      case 'A' -> Named.UP;
      case 'B' -> Named.DOWN;
      case 'C' -> Named.RIGHT;
      case 'D' -> Named.LEFT;
      default -> Named.OTHER;
    };
  }
}
