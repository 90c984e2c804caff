package fifteen.server.terminal.screen;

import fifteen.server.terminal.screen.Key.Named;
import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;

/** Turns what a terminal sends into keys. An unknown sequence is one key, and never stray text. */
final class KeyReader {
  private static final int ESC = 0x1B;

  /** The Escape key sends ESC alone. Only the silence after it tells it from an arrow's start. */
  private static final long WAIT_MS = 100;

  private final NonBlockingReader in;

  KeyReader(NonBlockingReader in) {
    this.in = in;
  }

  /** The next key, if one comes soon. JLine cannot close a terminal during an untimed read. */
  Optional<Key> poll() throws IOException {
    int c = in.read(WAIT_MS);
    if (c == NonBlockingReader.EOF) {
      throw new EOFException();
    }
    return c < 0 ? Optional.empty() : Optional.of(startingWith(c));
  }

  private Key startingWith(int c) throws IOException {
    return switch (c) {
      case 0x03 -> Named.CTRL_C;
      case 0x04 -> Named.CTRL_D;
      case 0x0C -> Named.CTRL_L;
      case '\r', '\n' -> Named.ENTER;
      case '\t' -> Named.TAB;
      case '\b', 0x7F -> Named.BACKSPACE;
      case ESC -> afterEscape();
      default -> Character.isISOControl(c) ? Named.OTHER : typed((char) c);
    };
  }

  private Key typed(char first) throws IOException {
    return new Key.Typed(
        Character.isHighSurrogate(first)
            ? Character.toCodePoint(first, (char) in.read(WAIT_MS))
            : first);
  }

  private Key afterEscape() throws IOException {
    int opener = in.peek(WAIT_MS);
    if (opener != '[' && opener != 'O') {
      return Named.ESCAPE;
    }
    var unused = in.read(WAIT_MS);
    int c;
    do {
      c = in.read(WAIT_MS);
    } while (isParameter(c));
    return switch (c) {
      case 'A' -> Named.UP;
      case 'B' -> Named.DOWN;
      case 'C' -> Named.RIGHT;
      case 'D' -> Named.LEFT;
      default -> Named.OTHER;
    };
  }

  private static boolean isParameter(int c) {
    return c >= ' ' && c <= '?';
  }
}
