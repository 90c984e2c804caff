package fifteen.server.terminal.online;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.server.terminal.screen.Line;
import fifteen.server.terminal.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What will be raced, who is here, and who is ready. */
final class LobbyPanel {
  private LobbyPanel() {}

  static List<Line> of(RoomState room, RoomLink link, int rows) {
    RoomView view = room.view();
    var table = new PlayerTable(room);
    for (MemberView member : view.members()) {
      Line rest = stateOf(member, room).fit(10).and(pingOf(member, view.settings().lagCreditMs()));
      rest = rest.and(member.wins() > 0 ? "  " + Words.count(member.wins(), "win") : "");
      rest = rest.and(member.id().equals(view.host()) ? "  host" : "", Line.QUIET);
      table.add(member.id(), "", member.name().text(), rest);
    }
    var lines = new ArrayList<Line>();
    lines.add(Line.of("Next: ", Line.QUIET).and(describe(view)));
    lines.add(Line.of("Invite: ", Line.QUIET).and(link.invitation().toString()));
    outNotice(room).or(() -> handicapNotice(room)).ifPresent(lines::add);
    lines.add(Line.BLANK);
    lines.addAll(table.lines(rows - lines.size()));
    return lines;
  }

  /** What the room is waiting for. */
  static String waitingFor(RoomState room) {
    List<MemberView> players =
        room.view().members().stream()
            .filter(member -> member.role() == Role.PLAYER && member.connected())
            .filter(player -> !room.isOut(player))
            .toList();
    List<String> unready =
        players.stream()
            .filter(player -> !player.ready())
            .map(player -> room.isYou(player.id()) ? "you" : player.name().text())
            .toList();
    if (players.size() < 2) {
      return "Waiting for more players.";
    }
    return unready.isEmpty() ? "" : "Waiting for " + String.join(", ", unready) + ".";
  }

  static Optional<Line> outNotice(RoomState room) {
    return room.you()
        .filter(room::isOut)
        .map(you -> Line.of("You are out of this knockout, and watch until it ends.", Line.STRONG));
  }

  private static Optional<Line> handicapNotice(RoomState room) {
    return room.you()
        .filter(you -> you.role() == Role.PLAYER)
        .map(MemberView::handicap)
        .map(own -> Line.of("Your handicap: " + Words.handicap(own) + ".", Line.STRONG));
  }

  private static Line stateOf(MemberView member, RoomState room) {
    if (!member.connected()) {
      return Line.of("away", Line.QUIET);
    } else if (member.role() == Role.SPECTATOR) {
      return Line.of("watching", Line.QUIET);
    } else if (room.isOut(member)) {
      return Line.of("out", Line.QUIET);
    }
    return member.ready() ? Line.of("ready", Line.GOOD) : Line.of("not ready");
  }

  /** With the credit turned off, nobody is marked. */
  private static Line pingOf(MemberView member, int creditMs) {
    Integer pingMs = member.pingMs();
    if (pingMs == null || !member.connected() || member.role() != Role.PLAYER) {
      return Line.BLANK;
    }
    return creditMs > 0 && pingMs > creditMs
        ? Line.of("  ping " + pingMs + " ms, past the credit", Line.ALARM)
        : Line.of("  ping " + pingMs + " ms", Line.QUIET);
  }

  private static String describe(RoomView view) {
    Settings settings = view.settings();
    var parts = new ArrayList<String>();
    parts.add(
        switch (settings.format()) {
          case SINGLE -> settings.size().toString();
          case MARATHON -> "marathon of " + settings.count() + " boards, " + settings.size();
          case RELAY -> "relay from " + settings.size() + " down to 2x2";
        });
    if (settings.goal() == Goal.MOVES) {
      parts.add("fewest moves");
    }
    if (settings.get(Setting.BLIND)) {
      parts.add("blind");
    }
    SeriesView series = view.series();
    if (series != null) {
      parts.add("round " + (series.over() ? 1 : series.round() + 1) + " of " + settings.rounds());
    }
    if (settings.winsNeeded() > 1) {
      parts.add("first to " + settings.winsNeeded() + " wins");
    }
    if (settings.timeLimitSeconds() > 0) {
      parts.add(settings.timeLimitSeconds() + " s limit");
    }
    if (view.chosenBoard()) {
      parts.add("the host may know the board");
    }
    return String.join(" · ", parts);
  }
}
