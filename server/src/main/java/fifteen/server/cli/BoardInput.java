package fifteen.server.cli;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;

/** Boards from a stream of UTF-8, or of UTF-16 with a byte-order mark, as Windows writes it. */
final class BoardInput {
  /** More than any board takes, so that {@link Notation} refuses what is cut off here. */
  private static final int MOST_CHARACTERS = 1 << 16;

  /** A spreadsheet writes the separators of an empty row too. */
  private static final Pattern BLANK = Pattern.compile("[\\s,;|]*+");

  /** It turns each kind of line end into one line feed. */
  private final LineNumberReader reader;

  private final BoardOptions options;

  BoardInput(InputStream stream, BoardOptions options) throws IOException {
    this.options = options;
    BOMInputStream bytes =
        BOMInputStream.builder()
            .setInputStream(stream)
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
            .get();
    String charset = Objects.requireNonNullElse(bytes.getBOMCharsetName(), "UTF-8");
    reader = new LineNumberReader(new InputStreamReader(bytes, charset));
  }

  /** All of the input as one board. */
  Board whole() throws IOException {
    return options.read(readUntil(-1).orElse(""));
  }

  /** The board on the next line that is not blank, or empty at the end. */
  Optional<Board> nextLine() throws IOException {
    while (true) {
      int number = reader.getLineNumber() + 1;
      Optional<String> line = readUntil('\n');
      if (line.isEmpty() || !BLANK.matcher(Text.tidy(line.get())).matches()) {
        try {
          return line.map(options::read);
        } catch (BadInputException e) {
          throw new BadInputException("Line " + number + ": " + e.getMessage());
        }
      }
    }
  }

  private Optional<String> readUntil(int end) throws IOException {
    var text = new StringBuilder();
    int next = reader.read();
    if (next < 0) {
      return Optional.empty();
    }
    for (; next >= 0 && next != end && text.length() < MOST_CHARACTERS; next = reader.read()) {
      text.append((char) next);
    }
    return Optional.of(text.toString());
  }
}
