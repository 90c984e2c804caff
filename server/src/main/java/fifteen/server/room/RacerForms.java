package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
import fifteen.server.race.Entrant;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A racer as messages, records and the stored room have them. */
final class RacerForms {
  private RacerForms() {}

  /** As they stood after {@code seq} steps, for those who have been told only that far. */
  static RaceView.RacerView view(Racer racer, int seq, Position then) {
    return new RaceView.RacerView(
        racer.id(),
        racer.entrant().name(),
        racer.status(),
        seq,
        then.stage(),
        then.board(),
        racer.place(),
        racer.timeMs(),
        racer.splits().subList(0, then.boardsWon()),
        isScripted(racer),
        isGhost(racer),
        seq == 0 ? null : racer.lagMs(),
        racer.handicap());
  }

  static ServerMessage.Results.Standing standing(RaceView.RacerView racer) {
    return new ServerMessage.Results.Standing(
        racer.id(),
        racer.name(),
        racer.status(),
        racer.place(),
        racer.timeMs(),
        racer.seq(),
        racer.splits(),
        racer.bot(),
        racer.ghost(),
        racer.lagMs(),
        racer.handicap());
  }

  static ServerMessage finished(String raceId, Racer racer) {
    return new ServerMessage.Finished(
        raceId, racer.id(), requireNonNull(racer.place()), racer.lastStepMs(), racer.lagMs());
  }

  static ServerMessage rejected(String raceId, RaceEvent.Rejected rejected) {
    Racer racer = rejected.racer();
    return new ServerMessage.Rejected(
        raceId,
        ServerMessage.Rejected.Reason.valueOf(rejected.reason().name()),
        racer.seq(),
        racer.position().stage(),
        racer.position().board());
  }

  static RaceRecord.RecordedRacer recorded(Racer racer) {
    Script played = racer.playedSince(0);
    return new RaceRecord.RecordedRacer(
        racer.id(),
        racer.entrant().name(),
        racer.status(),
        racer.place(),
        racer.timeMs(),
        played.steps(),
        played.times(),
        isScripted(racer),
        isGhost(racer),
        racer.lagMs(),
        racer.handicap());
  }

  static RoomState.Entry entry(Racer racer) {
    return new RoomState.Entry(
        racer.id(),
        racer.entrant().name(),
        racer.status(),
        racer.place(),
        isGhost(racer),
        racer.lagMs(),
        personOf(racer),
        racer.handicap());
  }

  static Racer restored(RoomState.Entry entry, Course course, SavedRoom room) {
    Script script = room.scripts().get(entry.id());
    boolean forfeits =
        room.state().seats().stream()
            .anyMatch(seat -> seat.id().equals(entry.id()) && seat.forfeits());
    Entrant entrant =
        script == null
            ? new Entrant.Human(entry.id(), entry.name(), entry.person())
            : entry.ghost()
                ? new Entrant.Ghost(entry.id(), entry.name(), script, forfeits)
                : new Entrant.Bot(entry.id(), entry.name(), script);
    List<Script> played =
        room.runs().stream()
            .filter(run -> run.racer().equals(entry.id()))
            .map(SavedRoom.Run::played)
            .toList();
    return new Racer(entrant, course, entry.handicap())
        .restored(played, entry.status(), entry.place(), entry.lagMs());
  }

  static RaceView.RacerView named(RaceView.RacerView racer, Name name) {
    return new RaceView.RacerView(
        racer.id(),
        name,
        racer.status(),
        racer.seq(),
        racer.stage(),
        racer.board(),
        racer.place(),
        racer.timeMs(),
        racer.splits(),
        racer.bot(),
        racer.ghost(),
        racer.lagMs(),
        racer.handicap());
  }

  static @Nullable String personOf(Racer racer) {
    return racer.entrant() instanceof Entrant.Human entrant ? entrant.person() : null;
  }

  private static boolean isScripted(Racer racer) {
    return racer.entrant() instanceof Entrant.Scripted;
  }

  private static boolean isGhost(Racer racer) {
    return racer.entrant() instanceof Entrant.Ghost;
  }
}
