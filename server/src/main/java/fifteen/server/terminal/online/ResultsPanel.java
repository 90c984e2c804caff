package fifteen.server.terminal.online;

import static java.util.stream.Collectors.joining;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.SeriesKind;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.Results.Standing;
import fifteen.protocol.message.Status;
import fifteen.server.terminal.screen.Line;
import fifteen.server.terminal.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How the last race ended. */
final class ResultsPanel {
  private ResultsPanel() {}

  static List<Line> of(Results results, RoomState room, RoomLink link, int rows) {
    var table = new PlayerTable(room);
    boolean byMoves = room.settingsOfResults().goal() == Goal.MOVES;
    for (Standing racer : results.players()) {
      String place = racer.place() == null ? "-" : racer.place().toString();
      String moves = Words.count(racer.moves(), "move");
      Line rest =
          byMoves
              ? Line.of(moves).fit(14).and(outcomeOf(racer))
              : Line.of(outcomeOf(racer)).fit(12).and(moves + creditOf(racer, results));
      table.add(racer.id(), place, racer.name().text(), rest.and(splitsOf(racer), Line.QUIET));
    }
    String outage = results.interrupted() ? "  The race was interrupted by a server restart." : "";
    var lines = new ArrayList<>(List.of(Line.of(headline(results, room), Line.GOOD).and(outage)));
    lines.addAll(table.lines(rows - 2));
    lines.add(Line.of("Replay: ", Line.QUIET).and(link.replay(results.race()).toString()));
    return lines;
  }

  static String wins(RoomState room, String id, String name) {
    return room.isYou(id) ? "You win" : name + room.tagOf(id) + " wins";
  }

  private static String wins(RoomState room, String id, Results results) {
    String name =
        results.players().stream()
            .filter(racer -> racer.id().equals(id))
            .map(racer -> racer.name().text())
            .findFirst()
            .orElseGet(() -> room.nameOf(id));
    return wins(room, id, name);
  }

  /** A series' champion need not have won its last round, or even raced in it. */
  private static String headline(Results results, RoomState room) {
    String winner = results.winner();
    String champion = results.champion();
    String race = winner == null ? "Nobody finished." : wins(room, winner, results) + "!";
    if (champion == null) {
      return race;
    }
    boolean match = room.settingsOfResults().series() == SeriesKind.NONE;
    String title = wins(room, champion, results) + (match ? " the match!" : " the series!");
    return champion.equals(winner) ? title : race + " " + title;
  }

  private static String outcomeOf(Standing racer) {
    if (racer.timeMs() != null) {
      return Words.time(racer.timeMs());
    }
    return racer.status() == Status.FORFEIT ? "gave up" : "unfinished";
  }

  /** Shown where it put the racer above one whose winning step reached the server first. */
  private static String creditOf(Standing racer, Results results) {
    boolean overtook =
        racer.timeMs() != null
            && results.players().stream()
                .dropWhile(other -> !other.equals(racer))
                .anyMatch(below -> arrivalMs(below) < arrivalMs(racer));
    return overtook && racer.lagMs() != null ? "  " + racer.lagMs() + " ms lag credit" : "";
  }

  private static int arrivalMs(Standing racer) {
    return racer.timeMs() == null
        ? Integer.MAX_VALUE
        : racer.timeMs() + Objects.requireNonNullElse(racer.lagMs(), 0);
  }

  /** When each board was won, unless that says no more than the finishing time. */
  private static String splitsOf(Standing racer) {
    int implied = racer.status() == Status.FINISHED ? 1 : 0;
    return racer.splits().size() <= implied
        ? ""
        : racer.splits().stream().map(Words::time).collect(joining(", ", "  splits ", ""));
  }
}
