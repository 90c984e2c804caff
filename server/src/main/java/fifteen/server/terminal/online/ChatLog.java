package fifteen.server.terminal.online;

import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.ServerMessage.Chat;
import fifteen.server.terminal.screen.Line;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest things said, by members and by the server. */
final class ChatLog {
  private static final int KEPT = 12;

  /** The server's own lines are from nobody. */
  private record Said(@Nullable Chat chat, Line line) {
    static Said of(Chat chat) {
      return new Said(chat, Line.of(chat.name() + ": ", Line.STRONG).and(chat.text()));
    }

    /** Under the name that its speaker has in {@code room}, since a host can replace one. */
    Said in(RoomView room) {
      for (RoomView.MemberView member : room.members()) {
        if (chat != null && member.id().equals(chat.from())) {
          return of(new Chat(chat.from(), member.name(), chat.text()));
        }
      }
      return this;
    }
  }

  private final List<Said> said = new ArrayList<>();

  void apply(ServerMessage message) {
    if (message instanceof Chat chat) {
      add(Said.of(chat));
    } else if (message instanceof ServerMessage.Notice notice) {
      add(new Said(null, Line.of(notice.message(), Line.ALARM)));
    } else if (message instanceof ServerMessage.ChatCleared) {
      said.clear();
    } else if (message instanceof ServerMessage.Welcome welcome && welcome.chat() != null) {
      said.clear();
      welcome.chat().forEach(this::apply);
    } else if (message instanceof ServerMessage.RoomChanged changed) {
      said.replaceAll(each -> each.in(changed.room()));
    }
  }

  /** As many of the last rows as fit. */
  List<Line> tail(int columns, int rows) {
    List<Line> all = said.stream().flatMap(each -> each.line().wrap(columns).stream()).toList();
    return all.subList(all.size() - Math.min(all.size(), Math.max(0, rows)), all.size());
  }

  private void add(Said latest) {
    if (said.size() == KEPT) {
      said.remove(0);
    }
    said.add(latest);
  }
}
