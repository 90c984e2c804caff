package fifteen.server.simulation;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** A player's own steps in one race. They are played at once, and kept for sending again. */
final class Run {
  /** The way home from every solvable board of the sizes that are raced. */
  private static final Map<Board, Step> HOMEWARD =
      homeward(new Size(2, 2), new Size(3, 2), new Size(2, 3));

  final String raceId;

  private final Course course;
  private final StringBuilder steps = new StringBuilder();
  private final IntSupplier ownClock;
  private Position position;
  private int lastStepMs;

  Run(String raceId, Course course, IntSupplier ownClock) {
    this.ownClock = ownClock;
    this.raceId = raceId;
    this.course = course;
    position = course.start();
  }

  int seq() {
    return steps.length();
  }

  /** Takes a few steps, most of them good ones. */
  void play(Dice dice) {
    for (int left = dice.among(1, 1, 2, 5, 12, 40); left > 0 && !position.isFinished(); left--) {
      take(dice.oneIn(8) ? dice.pick(List.of(Step.values())) : HOMEWARD.get(position.board()));
    }
  }

  /** Slides one tile to and fro until the limit on steps is passed. */
  void dither() {
    Step away = harmlessStep(position);
    while (away != null && seq() <= Steps.MAX_IN_RACE) {
      take(away);
      take(away.reverse());
    }
  }

  /** The steps from {@code seq} on, in as many messages as they need. */
  List<ClientMessage.Move> movesFrom(int seq) {
    var moves = new ArrayList<ClientMessage.Move>();
    for (int from = seq; from < seq(); from += ClientMessage.Move.MAX_STEPS) {
      moves.add(
          move(from, steps.substring(from, Math.min(seq(), from + ClientMessage.Move.MAX_STEPS))));
    }
    return moves;
  }

  /** A batch that must not count: it runs into a wall, skips ahead, or tells another past. */
  ClientMessage.Move badMove(Dice dice) {
    Step away = harmlessStep(position);
    if (away != null && dice.oneIn(2)) {
      return move(seq(), intoTheWall(away));
    }
    return seq() == 0 || dice.oneIn(2)
        ? move(seq() + 1, "L")
        : move(0, intoTheWall(harmlessStep(course.start())));
  }

  void mustHavePlayed(int seq, Steps told) {
    Check.that(
        seq + told.length() <= seq()
            && steps.substring(seq, seq + told.length()).equals(told.letters()),
        "each step counts once, and no other does",
        told,
        steps);
  }

  void mustHaveReached(int seq, int stage, Board board) {
    Check.that(seq <= seq(), "the server has no step that was not taken", seq, steps);
    Position then = course.start();
    for (int i = 0; i < seq; i++) {
      then = then.after(Step.of(steps.charAt(i))).orElseThrow();
    }
    Check.same(new Position(course, stage, board), then, "the server holds the racer's board");
  }

  /** Legal steps and then an illegal one, since no side is over three cells. */
  private static String intoTheWall(Step harmless) {
    return harmless.name() + harmless.reverse() + harmless.name().repeat(3);
  }

  /** A legal step that wins nothing, even when it is taken twice. Null after the finish. */
  private static Step harmlessStep(Position position) {
    return position.isFinished()
        ? null
        : Stream.of(Step.values())
            .filter(
                step ->
                    position.board().after(step).filter(once -> isClear(once, step)).isPresent())
            .findFirst()
            .orElseThrow();
  }

  private static boolean isClear(Board board, Step next) {
    return !board.isWon() && board.after(next).filter(Board::isWon).isEmpty();
  }

  private void take(Step step) {
    position
        .after(step)
        .ifPresent(
            next -> {
              position = next;
              steps.append(step.letter());
              lastStepMs = ownClock.getAsInt();
            });
  }

  private ClientMessage.Move move(int seq, String letters) {
    return new ClientMessage.Move(raceId, seq, new Steps(letters), lastStepMs);
  }

  private static Map<Board, Step> homeward(Size... sizes) {
    var homeward = new HashMap<Board, Step>();
    var frontier = new ArrayDeque<>(Stream.of(sizes).map(Board::won).toList());
    while (!frontier.isEmpty()) {
      Board nearer = frontier.remove();
      for (Step step : Step.values()) {
        nearer
            .after(step)
            .filter(board -> !board.isWon() && homeward.putIfAbsent(board, step.reverse()) == null)
            .ifPresent(frontier::add);
      }
    }
    return homeward;
  }
}
