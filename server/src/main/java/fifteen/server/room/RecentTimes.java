package fifteen.server.room;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.record.Times;
import fifteen.server.race.Entrant;
import fifteen.server.race.Racer;
import fifteen.server.series.EvenOut;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;

/** How long each member has lately taken for one board of the room's present kind. */
final class RecentTimes {

  /** Less progress than this says too little about a racer's pace to scale their time up by. */
  private static final double LEAST_PROGRESS = 0.25;

  private final Map<String, List<Integer>> times;

  RecentTimes(Map<String, List<Integer>> saved) {
    times = new HashMap<>(saved);
  }

  Map<String, List<Integer>> all() {
    return Map.copyOf(times);
  }

  void settingsChanged(Settings was, Settings now) {
    boolean sameKind =
        was.size().equals(now.size())
            && was.deal() == now.deal()
            && (now.deal() != Deal.WALK || was.depth() == now.depth());
    if (!sameKind) {
      times.clear();
    }
  }

  void keepOnly(Predicate<String> seated) {
    times.keySet().removeIf(seated.negate());
  }

  void add(Settings settings, List<Racer> racers, int endedMs) {
    if (settings.goal() != Goal.TIME || settings.format() == Format.RELAY) {
      return;
    }
    for (Racer racer : racers) {
      paceOf(racer, endedMs)
          .ifPresent(
              ms -> {
                var recent = new ArrayList<>(times.getOrDefault(racer.id(), List.of()));
                recent.add((int) ms);
                times.put(
                    racer.id(),
                    List.copyOf(
                        recent.subList(
                            Math.max(0, recent.size() - EvenOut.TIMES_USED), recent.size())));
              });
    }
  }

  /** The slowest are often cut off, and need a handicap most. So their time is estimated. */
  private static OptionalDouble paceOf(Racer racer, int endedMs) {
    Position position = racer.position();
    List<Board> boards = position.course().boards();
    if (racer.entrant() instanceof Entrant.Bot bot) {
      Times planned = bot.script().times();
      return OptionalDouble.of(
          (planned.get(planned.length() - 1) - racer.delayMs()) / (double) boards.size());
    }
    if (racer.status() == Status.FORFEIT || racer.seq() == 0) {
      return OptionalDouble.empty();
    }
    double ofThisBoard =
        Math.max(
            0, 1 - (double) position.board().distance() / boards.get(position.stage()).distance());
    double progress = position.stage() + ofThisBoard;
    int untilMs = position.isFinished() ? racer.lastStepMs() : endedMs;
    return OptionalDouble.of((untilMs - racer.delayMs()) / Math.max(LEAST_PROGRESS, progress));
  }
}
