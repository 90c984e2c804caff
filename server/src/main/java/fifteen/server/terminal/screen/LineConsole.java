package fifteen.server.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.puzzle.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Optional;

/** A game played in whole lines, by a person or a script. Only its results go to {@code out}. */
public final class LineConsole {
  private static final int LONGEST_ENTRY = 200;

  private final Reader in;
  private final PrintWriter out;
  private final PrintWriter err;
  private boolean afterCarriageReturn;

  LineConsole(Reader in, PrintWriter out, PrintWriter err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  public static LineConsole onStandardInput(PrintWriter out, PrintWriter err) {
    return new LineConsole(new BufferedReader(new InputStreamReader(System.in, UTF_8)), out, err);
  }

  public void show(String result) {
    out.print(result + "\n");
    out.flush();
  }

  public void warn(String text) {
    err.println(text);
    err.flush();
  }

  /** The next line, trimmed. Empty once the input ends or says q. */
  public Optional<String> ask(String prompt) {
    err.print(prompt);
    err.flush();
    // Only System.out itself knows that its reader, such as head, has gone.
    Optional<String> line = System.out.checkError() ? Optional.empty() : readLine();
    if (line.isEmpty() && !prompt.isEmpty()) {
      warn("");
    }
    return line.map(text -> Text.tidy(Normalizer.normalize(text, Normalizer.Form.NFKC)))
        .filter(entry -> !entry.matches("(?i)q|quit"));
  }

  /** Unlike {@code BufferedReader}'s, this keeps only the start of an endless line. */
  private Optional<String> readLine() {
    var line = new StringBuilder();
    try {
      for (int c = in.read(); c >= 0; c = in.read()) {
        boolean restOfLineEnd = afterCarriageReturn && c == '\n';
        afterCarriageReturn = c == '\r';
        if (restOfLineEnd) {
          continue;
        }
        if (c == '\r' || c == '\n') {
          return Optional.of(line.toString());
        }
        if (line.length() < LONGEST_ENTRY) {
          line.append((char) c);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
  }
}
