package fifteen.server.terminal.online;

import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import java.util.ArrayList;
import java.util.List;

/** A table with a row for each person: the lobby's members, a race's standings, its results. */
final class PlayerTable {
  private static final int WIDEST_NAME = 20;

  private record Row(String id, String rank, Line name, Line rest) {}

  private final RoomState room;
  private final List<Row> rows = new ArrayList<>();

  PlayerTable(RoomState room) {
    this.room = room;
  }

  void add(String id, String rank, String name, Line rest) {
    Line shown = (room.isYou(id) ? Line.of(name, Line.STRONG) : Line.of(name)).upTo(WIDEST_NAME);
    rows.add(new Row(id, rank, shown.and(room.tagOf(id), Line.QUIET), rest));
  }

  /** At most this many lines. Where rows must go, the player's own stays. */
  List<Line> lines(int most) {
    List<Row> shown = rows.size() <= most ? rows : firstAndOwn(Math.max(1, most - 1));
    int rankWidth = shown.stream().mapToInt(row -> row.rank().length()).max().orElse(0);
    int nameWidth = Layout.widthOf(shown.stream().map(Row::name).toList());
    var lines = new ArrayList<Line>();
    for (Row row : shown) {
      Line rank = Line.of(row.rank(), Line.QUIET).fit(rankWidth == 0 ? 0 : rankWidth + 1);
      lines.add(rank.and(row.name().fit(nameWidth + 2)).and(row.rest()));
    }
    if (shown.size() < rows.size()) {
      lines.add(Line.of("and " + (rows.size() - shown.size()) + " more", Line.QUIET));
    }
    return lines;
  }

  private List<Row> firstAndOwn(int count) {
    var shown = new ArrayList<>(rows.stream().limit(count).toList());
    rows.stream()
        .skip(count)
        .filter(row -> room.isYou(row.id()))
        .forEach(own -> shown.set(count - 1, own));
    return shown;
  }
}
