package fifteen.server.solver.lines;

import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.util.Arrays;

/**
 * Shrinks a board a line at a time, in few steps. A {@link Beam} does the work, and wherever it is
 * stuck a {@link Placement}, which cannot fail, takes the next tile home.
 */
public final class Reduction {
  private final MutableBoard board;
  private final Tactic tactic;
  private final Beam beam;

  /** The time taken grows with {@code beamWidth}, and the steps shrink. */
  public Reduction(MutableBoard board, Tactic tactic, int beamWidth, Throttle throttle) {
    this.tactic = tactic;
    this.board = board;
    this.beam = new Beam(board, beamWidth, throttle);
  }

  /** Brings all tiles near home together, which is far cheaper than fetching each by itself. */
  public void gather() {
    Objective objective;
    int before;
    do {
      objective = new Objective(board, tactic);
      before = objective.disorder();
      beam.search(objective);
    } while (objective.disorder() < before);
  }

  /** Fills and locks the shorter of the top row and the left column. More than 2x2 is open. */
  public void finishLine() {
    int[] line = board.openHeight() >= board.openWidth() ? board.topRow() : board.leftColumn();
    var objective = new Objective(board, tactic, line);
    int locked = 0;
    while (!areDone(line)) {
      boolean cutShort = beam.search(objective);
      if (!cutShort) {
        locked = placeNext(line, locked);
      }
    }
    board.lock(line);
  }

  /** Locks the line up to and including its first missing tile, and returns how much that is. */
  private int placeNext(int[] line, int locked) {
    int[] homes = Placement.group(line, locked, 1);
    boolean wereDone = areDone(homes);
    board.play(Placement.path(board, homes, Placement.GREEDY));
    board.lock(homes);
    int nowLocked = locked + homes.length;
    return wereDone && nowLocked < line.length ? placeNext(line, nowLocked) : nowLocked;
  }

  private boolean areDone(int[] homes) {
    return Arrays.stream(homes).allMatch(board::isDone);
  }
}
