package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room's last lines of chat, for those who arrive later. They are never stored. */
final class ChatLog {
  private static final int LINES = 50;

  /** Fifty lines of any real text fit. Fifty of piled-up accents would swamp a welcome. */
  private static final int MAX_UNITS = 60_000;

  private final List<ServerMessage.Chat> lines = new ArrayList<>();
  private final List<@Nullable String> authors = new ArrayList<>();

  void add(ServerMessage.Chat line, @Nullable String person) {
    lines.add(line);
    authors.add(person);
    while (lines.size() > LINES || units() > MAX_UNITS) {
      remove(0);
    }
  }

  List<ServerMessage.Chat> lines() {
    return List.copyOf(lines);
  }

  void rename(String memberId, Name name) {
    lines.replaceAll(
        line ->
            line.from().equals(memberId)
                ? new ServerMessage.Chat(memberId, name, line.text())
                : line);
  }

  void forget(String person) {
    while (authors.contains(person)) {
      remove(authors.indexOf(person));
    }
  }

  void clear() {
    lines.clear();
    authors.clear();
  }

  long bytes() {
    return 2 * units() + 100L * lines.size();
  }

  private long units() {
    return lines.stream().mapToLong(line -> line.text().length()).sum();
  }

  private void remove(int index) {
    lines.remove(index);
    authors.remove(index);
  }
}
