package fifteen.server.terminal.screen;

import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp.Capability;

/**
 * The terminal's alternate screen. A row that changed is written whole, from its first column, so a
 * terminal that gives an emoji another width cannot shift the rest.
 */
final class Window implements AutoCloseable {
  private static final Layout USUAL = new Layout(80, 24);

  private final Terminal terminal;
  private final boolean coloured = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
  private List<String> shown = List.of();

  Window(Terminal terminal) {
    this.terminal = terminal;
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.exit_am_mode);
    terminal.puts(Capability.cursor_invisible);
    clear();
  }

  Layout layout() {
    Size size = terminal.getSize();
    return size.getColumns() > 1 && size.getRows() > 0
        ? new Layout(size.getColumns(), size.getRows())
        : USUAL;
  }

  void show(List<Line> lines, Layout layout) {
    List<String> rows =
        lines.stream().limit(layout.rows()).map(line -> encode(line, layout)).toList();
    for (int row = 0; row < Math.max(rows.size(), shown.size()); row++) {
      String text = rowOf(rows, row);
      if (!text.equals(rowOf(shown, row))) {
        terminal.puts(Capability.cursor_address, row, 0);
        terminal.puts(Capability.clr_eol);
        terminal.writer().print(text);
      }
    }
    shown = rows;
    terminal.flush();
  }

  void clear() {
    terminal.puts(Capability.clear_screen);
    shown = List.of();
  }

  void bell() {
    terminal.puts(Capability.bell);
  }

  @Override
  public void close() {
    // Where there is no alternate screen, this puts the shell's prompt under the game.
    terminal.puts(Capability.cursor_address, Math.max(0, shown.size() - 1), 0);
    terminal.writer().println();
    terminal.puts(Capability.cursor_normal);
    terminal.puts(Capability.enter_am_mode);
    terminal.puts(Capability.exit_ca_mode);
    terminal.flush();
  }

  private String encode(Line line, Layout layout) {
    Line cut = line.upTo(layout.columns());
    return coloured ? cut.styled().toAnsi(terminal) : cut.toString();
  }

  private static String rowOf(List<String> rows, int row) {
    return row < rows.size() ? rows.get(row) : "";
  }
}
