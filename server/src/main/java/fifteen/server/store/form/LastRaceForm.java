package fifteen.server.store.form;

import static fifteen.server.store.form.Values.boardTexts;
import static fifteen.server.store.form.Values.constant;
import static fifteen.server.store.form.Values.each;
import static fifteen.server.store.form.Values.toCourse;
import static fifteen.server.store.form.Values.word;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a room's latest race ended. */
record LastRaceForm(
    String id,
    String seed,
    List<String> boards,
    int elapsedMs,
    boolean over,
    List<Racer> players,
    @Nullable String champion,
    boolean interrupted) {
  static LastRaceForm of(RaceView race) {
    return new LastRaceForm(
        race.id(),
        race.seed().text(),
        boardTexts(race.boards()),
        race.elapsedMs(),
        race.over(),
        each(race.players(), Racer::of),
        race.champion(),
        race.interrupted());
  }

  RaceView toView() {
    return new RaceView(
        id,
        new Seed(seed),
        toCourse(boards),
        elapsedMs,
        over,
        each(players, Racer::toView),
        champion,
        interrupted);
  }

  record Racer(
      String id,
      String name,
      String status,
      int seq,
      int stage,
      String board,
      @Nullable Integer place,
      @Nullable Integer timeMs,
      List<Integer> splits,
      boolean bot,
      boolean ghost,
      @Nullable Integer lagMs,
      @Nullable HandicapForm handicap) {
    static Racer of(RaceView.RacerView racer) {
      return new Racer(
          racer.id(),
          racer.name().text(),
          word(racer.status()),
          racer.seq(),
          racer.stage(),
          racer.board().toString(),
          racer.place(),
          racer.timeMs(),
          racer.splits(),
          racer.bot(),
          racer.ghost(),
          racer.lagMs(),
          HandicapForm.of(racer.handicap()));
    }

    RaceView.RacerView toView() {
      return new RaceView.RacerView(
          id,
          new Name(name),
          constant(Status.class, status),
          seq,
          stage,
          Notation.board(board),
          place,
          timeMs,
          List.copyOf(splits),
          bot,
          ghost,
          lagMs,
          HandicapForm.toHandicap(handicap));
    }
  }
}
