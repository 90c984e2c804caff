package fifteen.protocol.record;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Setup;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Replays a record from its seed. It proves that the solves were legal, not who made them. */
public final class Verifier {
  private final RaceRecord record;
  private final List<String> faults = new ArrayList<>();

  private Verifier(RaceRecord record) {
    this.record = record;
  }

  /** What is wrong with the record's deal, steps or places: nothing, for a true one. */
  public static List<String> faults(RaceRecord record) {
    var verifier = new Verifier(record);
    verifier.checkDeal();
    record.players().forEach(verifier::checkRacer);
    verifier.checkPlaces();
    return List.copyOf(verifier.faults);
  }

  private void checkDeal() {
    Board first = record.boards().boards().get(0);
    try {
      var setup =
          new Setup(
              record.settings(), null, record.settings().deal() == Deal.CUSTOM ? first : null);
      int mostBoards =
          record.players().stream()
              .map(RecordedRacer::handicap)
              .filter(Objects::nonNull)
              .mapToInt(Handicap::boards)
              .max()
              .orElse(0);
      if (mostBoards > 0
          && (record.settings().format() != Format.SINGLE
              || !record.settings().deal().isSeeded())) {
        faults.add("Handicaps need the single format and a seeded deal.");
        return;
      }
      Course dealt =
          mostBoards > 0
              ? record.settings().course(record.seed(), mostBoards)
              : setup.course(record.seed());
      if (!first.isSolvable() || !dealt.equals(record.boards())) {
        faults.add("The boards are not those that the seed and the settings deal.");
      }
    } catch (BadInputException e) {
      faults.add("The settings deal no race. " + e.getMessage());
    }
  }

  private void checkRacer(RecordedRacer racer) {
    stepFault(racer)
        .or(() -> timeFault(racer))
        .ifPresent(fault -> faults.add(racer.name() + ": " + fault));
  }

  private Optional<String> stepFault(RecordedRacer racer) {
    if (racer.steps().length() > Steps.MAX_IN_RACE) {
      return Optional.of("there are more than 100,000 steps.");
    }
    Position position = Handicap.courseOf(racer.handicap(), record.boards()).start();
    for (int i = 0; i < racer.steps().length(); i++) {
      Optional<Position> next = position.after(racer.steps().get(i));
      if (next.isEmpty()) {
        return Optional.of(
            "step "
                + (i + 1)
                + (position.isFinished() ? " comes after the last win." : " is illegal."));
      }
      position = next.get();
    }
    if (position.isFinished() != (racer.status() == Status.FINISHED)) {
      return Optional.of(
          position.isFinished()
              ? "the steps finish the race, but the status says otherwise."
              : "the steps do not finish the race.");
    }
    return racer.status() == Status.RACING
        ? Optional.of("nobody is still racing in an ended race.")
        : Optional.empty();
  }

  private Optional<String> timeFault(RecordedRacer racer) {
    Times times = racer.times();
    if (times.length() != racer.steps().length()) {
      return Optional.of(
          "there are " + racer.steps().length() + " steps but " + times.length() + " times.");
    }
    Handicap handicap = racer.handicap();
    if (handicap != null && times.length() > 0 && times.get(0) < handicap.delayMs()) {
      return Optional.of("the first step comes before their start.");
    }
    int last = 0;
    for (int i = 0; i < times.length(); i++) {
      if (times.get(i) < last) {
        return Optional.of("the time of step " + (i + 1) + " goes backwards.");
      }
      last = times.get(i);
    }
    int limitMs = record.settings().timeLimitSeconds() * 1000;
    if (limitMs > 0 && last > limitMs) {
      return Optional.of("the last step comes after the time limit.");
    }
    if (racer.status() != Status.FINISHED) {
      return racer.place() == null && racer.timeMs() == null
          ? Optional.empty()
          : Optional.of("only a finish earns a place and a time.");
    }
    return Objects.equals(racer.timeMs(), last)
        ? Optional.empty()
        : Optional.of("the finishing time is not that of the last step.");
  }

  private void checkPlaces() {
    if (record.players().isEmpty()
        || record.players().stream().map(RecordedRacer::id).distinct().count()
            != record.players().size()) {
      faults.add("A race has at least one racer, and each has an id of their own.");
    }
    List<RecordedRacer> finishers =
        record.players().stream()
            .filter(racer -> racer.status() == Status.FINISHED)
            .sorted(Comparator.comparingInt(racer -> Objects.requireNonNullElse(racer.place(), 0)))
            .toList();
    ToIntFunction<RecordedRacer> timeMs = racer -> Objects.requireNonNullElse(racer.timeMs(), 0);
    boolean byMoves = record.settings().goal() == Goal.MOVES;
    List<RecordedRacer> ranked =
        finishers.stream()
            .sorted(
                byMoves
                    ? Ranking.shortestFirst(racer -> racer.steps().length(), timeMs)
                    : Ranking.fastestFirst(timeMs))
            .toList();
    for (int i = 0; i < ranked.size(); i++) {
      RecordedRacer racer = ranked.get(i);
      if (!Objects.equals(racer.place(), i + 1)) {
        faults.add(
            "The places do not run 1, 2, 3 in the order of the "
                + (byMoves ? "moves" : "times")
                + ": see "
                + racer.name()
                + ".");
        return;
      }
    }
  }
}
