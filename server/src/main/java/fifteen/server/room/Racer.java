package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Step;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One racer's true board, and every step that led to it. */
final class Racer {
  enum Outcome {
    NOTHING_NEW,
    MOVED,
    FINISHED,
    ILLEGAL,
    OUT_OF_SYNC,
    TOO_MANY_STEPS
  }

  final String id;
  final Name name;
  final boolean ghost;

  /** What a bot or a ghost is going to do. */
  final @Nullable Script script;

  Status status;
  @Nullable Integer place;

  private final StringBuilder steps = new StringBuilder();
  private final List<Integer> splits = new ArrayList<>();
  private int[] times = new int[64];
  private Position position;

  Racer(RoomState.Entry entry, Course course, @Nullable Script script) {
    this.id = entry.id();
    this.name = entry.name();
    this.ghost = entry.ghost();
    this.status = entry.status();
    this.place = entry.place();
    this.script = script;
    this.position = course.start();
  }

  int seq() {
    return steps.length();
  }

  Position position() {
    return position;
  }

  /** Plays the batch whole or not at all, past whatever part of it was played before. */
  Outcome play(int seq, Steps batch, int atMs) {
    if (seq > seq()) {
      return position.isFinished() ? Outcome.NOTHING_NEW : Outcome.OUT_OF_SYNC;
    }
    int known = Math.min(batch.length(), seq() - seq);
    for (int i = 0; i < known; i++) {
      if (steps.charAt(seq + i) != batch.letters().charAt(i)) {
        return Outcome.OUT_OF_SYNC;
      }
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
    return reached.isFinished() ? Outcome.FINISHED : Outcome.MOVED;
  }

  /** Takes up steps that were played before a restart. */
  void replay(Script played) {
    for (int i = 0; i < played.length(); i++) {
      Step step = played.steps().get(i);
      keep(step.name(), position.after(step).orElseThrow(), played.times().get(i));
    }
  }

  /** A ghost whose recorded racer never finished stops where they did. */
  boolean canMove() {
    return status == Status.RACING && (script == null || seq() < script.length());
  }

  /** Whether this is a person, still racing, who has that board now or has it yet to come. */
  boolean faces(Board board) {
    List<Board> course = position.course().boards();
    return status == Status.RACING
        && script == null
        && (position.board().equals(board)
            || course.subList(position.stage(), course.size()).contains(board));
  }

  /** When the script's next step is due; never, for a person. */
  long nextScriptedMs() {
    return script != null && canMove() ? script.times().get(seq()) : Long.MAX_VALUE;
  }

  int lastStepMs() {
    return times[seq() - 1];
  }

  Steps stepsSince(int seq) {
    return new Steps(steps.substring(seq));
  }

  Script playedSince(int seq) {
    return new Script(stepsSince(seq), Arrays.copyOfRange(times, seq, seq()));
  }

  /** As they stood after {@code seq} steps, for those who have been told only that far. */
  RaceView.RacerView view(int seq, Position then) {
    return new RaceView.RacerView(
        id,
        name,
        status,
        seq,
        then.stage(),
        then.board(),
        place,
        timeMs(),
        List.copyOf(splits.subList(0, then.boardsWon())),
        script != null,
        ghost);
  }

  ServerMessage.Results.Standing standing() {
    return new ServerMessage.Results.Standing(
        id, name, status, place, timeMs(), seq(), List.copyOf(splits), script != null, ghost);
  }

  RaceRecord.RecordedRacer recorded() {
    Script played = playedSince(0);
    return new RaceRecord.RecordedRacer(
        id, name, status, place, timeMs(), played.steps(), played.times(), script != null, ghost);
  }

  RoomState.Entry entry() {
    return new RoomState.Entry(id, name, status, place, ghost);
  }

  private @Nullable Integer timeMs() {
    return status == Status.FINISHED ? lastStepMs() : null;
  }

  private void keep(String letters, Position reached, int atMs) {
    int from = seq();
    steps.append(letters);
    if (seq() > times.length) {
      times = Arrays.copyOf(times, Math.max(seq(), times.length * 3 / 2));
    }
    Arrays.fill(times, from, seq(), atMs);
    while (splits.size() < reached.boardsWon()) {
      splits.add(atMs);
    }
    position = reached;
  }
}
