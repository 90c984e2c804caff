package fifteen.server.terminal.online;

import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import java.util.List;

/** Chooses what to show of a room: its lobby with the last results, its countdown or its race. */
record RoomPage(Line header, List<Line> body, Line notice) {

  static RoomPage outside(RoomLink link) {
    return new RoomPage(title(link), List.of(), Line.BLANK);
  }

  static RoomPage ofLobby(RoomState room, RoomLink link, Layout layout, long now) {
    // Some rows are left for chat, and for the blank lines around the body.
    int rows = layout.bodyRows() * 3 / 4;
    List<Line> results =
        room.results()
            .filter(last -> !room.isCountingDown())
            .map(last -> ResultsPanel.of(last, room, link, rows / 2))
            .orElse(List.of());
    List<Line> body = Layout.above(results, LobbyPanel.of(room, link, rows - results.size()));
    Line notice =
        room.isCountingDown()
            ? Line.of("Starting in " + room.secondsToStart(now) + "…", Line.GOOD)
            : Line.of(LobbyPanel.waitingFor(room));
    return new RoomPage(title(link).and(audience(room)), body, notice);
  }

  static RoomPage ofRace(RacePanel panel, RoomLink link, int firstWatched, long now) {
    LiveRace race = panel.race();
    List<Line> body =
        race.run()
            .flatMap(run -> race.own())
            .map(panel::racing)
            .orElseGet(() -> panel.watching(firstWatched));
    Line header = title(link).and("  ").and(panel.summary(now)).and(audience(panel.room()));
    Line notice =
        panel.announcement().or(() -> LobbyPanel.outNotice(panel.room())).orElse(Line.BLANK);
    return new RoomPage(header, body, notice);
  }

  private static Line title(RoomLink link) {
    return Line.of("Fifteen Race  room " + link.code(), Line.QUIET);
  }

  private static Line audience(RoomState room) {
    int spectators = room.view().spectators();
    return spectators == 0 ? Line.BLANK : Line.of("  " + spectators + " watching", Line.QUIET);
  }
}
