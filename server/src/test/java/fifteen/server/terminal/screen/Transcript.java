package fifteen.server.terminal.screen;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.function.Consumer;

/** What a game in whole lines wrote to its two outputs. */
public record Transcript(String out, String err) {
  public static Transcript of(String input, Consumer<LineConsole> game) {
    var out = new StringWriter();
    var err = new StringWriter();
    game.accept(
        new LineConsole(new StringReader(input), new PrintWriter(out), new PrintWriter(err)));
    return new Transcript(out.toString(), err.toString());
  }
}
