package fifteen.server.terminal.online;

import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Position;
import fifteen.server.terminal.board.BoardPicture;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import fifteen.server.terminal.screen.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A race under way: the player's board or, for those who watch, everyone's; and the standings. */
record RacePanel(LiveRace race, RoomState room, Labels labels, Layout layout) {
  private static final int BAR_WIDTH = 10;
  private static final int NARROWEST_CARD = 15;
  private static final int NARROWEST_STANDINGS = 40;

  List<Line> racing(Racer own) {
    List<Line> board = boardOf(own);
    boolean roomBeside = Layout.widthOf(board) + NARROWEST_STANDINGS <= layout.columns();
    return roomBeside
        ? Layout.beside(board, standings(Math.max(board.size(), layout.bodyRows() / 2)))
        : withStandingsBelow(board);
  }

  /** As many boards as fit side by side, from the racer at {@code first} on. */
  List<Line> watching(int first) {
    var racers = new ArrayList<>(race.racers());
    Collections.rotate(racers, -first);
    List<Line> boards = List.of();
    for (Racer racer : racers) {
      List<Line> wider = boards.isEmpty() ? card(racer) : Layout.beside(boards, card(racer));
      if (Layout.widthOf(wider) > layout.columns()) {
        break;
      }
      boards = wider;
    }
    return withStandingsBelow(boards);
  }

  /** The clock and, for a racer, their moves, their rank and which board they are on. */
  Line summary(long now) {
    Line clock =
        Line.of(
            race.ownTimeMs().map(Words::time).orElseGet(() -> Words.clock(race.elapsedMs(now))),
            Line.STRONG);
    List<Racer> ranked = ranked();
    for (int rank = 0; rank < ranked.size(); rank++) {
      Racer racer = ranked.get(rank);
      if (room.isYou(racer.id())) {
        boolean unknown = racer.awaitsPlace() || room.isFewestMoves();
        String standing = unknown ? "" : "  #" + (rank + 1) + " of " + ranked.size();
        return clock.and("  " + Words.count(racer.moves(), "move") + stageOf(racer) + standing);
      }
    }
    return clock;
  }

  /** The player's solve until it has a place, and otherwise the winner as soon as there is one. */
  Optional<Line> announcement() {
    if (race.own().filter(Racer::awaitsPlace).isPresent()) {
      return Optional.of(Line.of("Solved! Waiting for your place…", Line.GOOD));
    }
    for (Racer racer : race.racers()) {
      if (Objects.equals(racer.place(), 1) && racer.timeMs() != null) {
        String wins = ResultsPanel.wins(room, racer.id(), room.nameOf(racer));
        String score =
            room.isFewestMoves() ? Words.count(racer.moves(), "move") : Words.time(racer.timeMs());
        return Optional.of(Line.of(wins + " in " + score + "!", Line.GOOD));
      }
    }
    return Optional.empty();
  }

  private List<Line> boardOf(Racer racer) {
    Board board = racer.position().board();
    return BoardPicture.ifItFits(
        layout,
        board,
        room.hidesTilesOf(racer)
            ? BoardPicture.blind(board, labels)
            : BoardPicture.of(board, labels));
  }

  private List<Line> card(Racer racer) {
    List<Line> board = boardOf(racer);
    int width = Math.max(NARROWEST_CARD, Layout.widthOf(board));
    Line name = Line.of(room.nameOf(racer), Line.STRONG);
    String tag = room.tagOf(racer.id());
    var card =
        new ArrayList<>(List.of(name.upTo(width - tag.length()).and(tag, Line.QUIET).fit(width)));
    card.addAll(board);
    return card;
  }

  private List<Line> withStandingsBelow(List<Line> boards) {
    int rows = layout.bodyRows() - boards.size() - 1;
    return rows < 2 ? boards : Layout.above(boards, standings(rows));
  }

  private List<Line> standings(int rows) {
    var table = new PlayerTable(room);
    int rank = 1;
    for (Racer racer : ranked()) {
      if (room.isFewestMoves()) {
        table.add(racer.id(), "", room.nameOf(racer), Line.of(secretStateOf(racer)));
        continue;
      }
      int done = (int) (racer.shareDone() * BAR_WIDTH);
      Line bar = Line.of("█".repeat(done)).and("·".repeat(BAR_WIDTH - done), Line.QUIET);
      table.add(
          racer.id(), Integer.toString(rank++), room.nameOf(racer), bar.and("  " + stateOf(racer)));
    }
    return table.lines(rows);
  }

  private List<Racer> ranked() {
    return race.racers().stream().sorted(Racer.BEST_FIRST).toList();
  }

  /** Where the fewest moves win, the server tells nothing of the others until the end. */
  private String secretStateOf(Racer racer) {
    return room.isYou(racer.id()) || racer.status() != Status.RACING
        ? stateOf(racer)
        : "hidden until the end";
  }

  private String stateOf(Racer racer) {
    String moves = Words.count(racer.moves(), "move");
    if (racer.awaitsPlace()) {
      return moves + "  solved";
    } else if (racer.timeMs() != null) {
      return moves + "  " + Words.time(racer.timeMs());
    } else if (racer.status() == Status.FORFEIT) {
      return "gave up";
    }
    boolean away = room.member(racer.id()).filter(member -> !member.connected()).isPresent();
    return moves + stageOf(racer) + (away ? "  away" : "");
  }

  private static String stageOf(Racer racer) {
    Position position = racer.position();
    int boards = position.course().boards().size();
    return boards == 1 ? "" : "  board " + (position.stage() + 1) + "/" + boards;
  }
}
