package fifteen.server.race;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entrant's way along their course. Only their race changes it. */
public final class Racer {
  /** What a batch of steps did. */
  enum Outcome {
    NOTHING_NEW,
    MOVED,
    ILLEGAL,
    OUT_OF_SYNC,
    TOO_MANY_STEPS
  }

  private final @Nullable Handicap handicap;
  private final StepLog log = new StepLog();
  private final List<Integer> splits = new ArrayList<>();
  private Entrant entrant;
  private Position position;
  private Status status = Status.RACING;
  private @Nullable Integer place;
  private int roundTripMs;
  private @Nullable Integer lagMs;

  /** With a handicap, the racer has only the first boards of the course. */
  public Racer(Entrant entrant, Course course, @Nullable Handicap handicap) {
    this.entrant = entrant;
    this.handicap = handicap;
    this.position = Handicap.courseOf(handicap, course).start();
  }

  /** This new racer, as they stood before a restart. */
  public Racer restored(
      List<Script> played,
      Status storedStatus,
      @Nullable Integer storedPlace,
      @Nullable Integer storedLagMs) {
    for (Script run : played) {
      for (int i = 0; i < run.length(); i++) {
        Step step = run.steps().get(i);
        keep(step.name(), position.after(step).orElseThrow(), run.times().get(i));
      }
    }
    status = storedStatus;
    place = storedPlace;
    lagMs = storedLagMs;
    return this;
  }

  public Entrant entrant() {
    return entrant;
  }

  public void rename(Name name) {
    entrant = entrant.named(name);
  }

  public String id() {
    return entrant.id();
  }

  public @Nullable Handicap handicap() {
    return handicap;
  }

  /** When they start. */
  public int delayMs() {
    return handicap == null ? 0 : handicap.delayMs();
  }

  /** How many steps they have taken. */
  public int seq() {
    return log.length();
  }

  public Position position() {
    return position;
  }

  public Status status() {
    return status;
  }

  public @Nullable Integer place() {
    return place;
  }

  public @Nullable Integer timeMs() {
    return place == null ? null : log.lastMs();
  }

  /** What is taken off each arrival. It is fixed at a person's first step. */
  public @Nullable Integer lagMs() {
    return lagMs;
  }

  /** The time at which each board was won. */
  public List<Integer> splits() {
    return List.copyOf(splits);
  }

  public Steps stepsSince(int seq) {
    return log.stepsSince(seq);
  }

  public Script playedSince(int seq) {
    return log.since(seq);
  }

  public boolean isSolving() {
    return status == Status.RACING && !position.isFinished();
  }

  /** Whether this is a person, still solving, who has that board now or has it yet to come. */
  public boolean faces(Board board) {
    List<Board> course = position.course().boards();
    return isSolving()
        && entrant instanceof Entrant.Human
        && (position.board().equals(board)
            || course.subList(position.stage(), course.size()).contains(board));
  }

  boolean canMove() {
    return isSolving()
        && !(entrant instanceof Entrant.Scripted scripted && seq() == scripted.script().length());
  }

  int roundTripMs() {
    return roundTripMs;
  }

  void measured(int ms) {
    roundTripMs = ms;
  }

  void fixLag(int ms) {
    lagMs = ms;
  }

  /** The time of their last step, or before the first, of their start. */
  public int lastStepMs() {
    return Math.max(delayMs(), log.lastMs());
  }

  /** Plays the batch whole or not at all, past whatever part of it was played before. */
  Outcome play(int seq, Steps batch, int atMs) {
    if (seq > seq()) {
      return position.isFinished() ? Outcome.NOTHING_NEW : Outcome.OUT_OF_SYNC;
    }
    int known = Math.min(batch.length(), seq() - seq);
    if (!log.matches(seq, batch, known)) {
      return Outcome.OUT_OF_SYNC;
    }
    Position reached = position;
    int end = known;
    while (end < batch.length() && !reached.isFinished()) {
      reached = reached.after(batch.get(end++)).orElse(null);
      if (reached == null) {
        return Outcome.ILLEGAL;
      }
    }
    if (end == known) {
      return Outcome.NOTHING_NEW;
    }
    if (seq + end > Steps.MAX_IN_RACE) {
      return Outcome.TOO_MANY_STEPS;
    }
    keep(batch.letters().substring(known, end), reached, atMs);
    return Outcome.MOVED;
  }

  void finish(int givenPlace) {
    status = Status.FINISHED;
    place = givenPlace;
  }

  void retire(Status why) {
    status = why;
  }

  private void keep(String letters, Position reached, int atMs) {
    log.add(letters, atMs);
    while (splits.size() < reached.boardsWon()) {
      splits.add(atMs);
    }
    position = reached;
  }
}
