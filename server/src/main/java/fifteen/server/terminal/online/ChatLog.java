package fifteen.server.terminal.online;

import fifteen.protocol.message.ServerMessage;
import fifteen.server.terminal.screen.Line;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest things said, by members and by the server. */
final class ChatLog {
  private static final int KEPT = 12;

  private final Deque<Line> lines = new ArrayDeque<>();

  void apply(ServerMessage message) {
    if (message instanceof ServerMessage.Chat chat) {
      add(Line.of(chat.name() + ": ", Line.STRONG).and(chat.text()));
    } else if (message instanceof ServerMessage.Notice notice) {
      add(Line.of(notice.message(), Line.ALARM));
    }
  }

  /** As many of the last rows as fit. */
  List<Line> tail(int columns, int rows) {
    List<Line> all = lines.stream().flatMap(line -> line.wrap(columns).stream()).toList();
    return all.subList(all.size() - Math.min(all.size(), Math.max(0, rows)), all.size());
  }

  private void add(Line line) {
    if (lines.size() == KEPT) {
      lines.removeFirst();
    }
    lines.addLast(line);
  }
}
