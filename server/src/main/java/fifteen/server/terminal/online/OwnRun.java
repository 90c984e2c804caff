package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage.Move;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Steps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The player's own steps in a race. They are ahead of the server's, and kept for resending. */
final class OwnRun {
  private final String race;
  private final StringBuilder steps = new StringBuilder();

  /** The player's own time at each kept step. */
  private final List<Integer> times = new ArrayList<>();

  /** Where the kept steps begin: at the start, unless the race was picked up later. */
  private Position origin;

  private int originSeq;
  private Position position;
  private int sentSeq;
  private int stageOfLastStep = -1;

  OwnRun(String race, int seq, Position position) {
    this.race = race;
    this.origin = position;
    this.originSeq = seq;
    this.position = position;
    this.sentSeq = seq;
  }

  Position position() {
    return position;
  }

  int seq() {
    return originSeq + steps.length();
  }

  /** The player's own time at their last step, unless it was made before the run was picked up. */
  Optional<Integer> lastStepMs() {
    return times.isEmpty() ? Optional.empty() : Optional.of(times.get(times.size() - 1));
  }

  /** True also where the steps have led back to the board as it was dealt. */
  boolean hasSteppedOnBoard() {
    return stageOfLastStep == position.stage();
  }

  void play(Steps legal, int atMs) {
    if (legal.length() > 0) {
      stageOfLastStep = position.stage();
    }
    position = Racer.after(position, legal);
    steps.append(legal.letters());
    times.addAll(Collections.nCopies(legal.length(), atMs));
  }

  /** The next batch that the server has not been sent. */
  Optional<Move> takeUnsent() {
    int from = sentSeq;
    sentSeq = Math.min(seq(), from + Move.MAX_STEPS);
    return from == sentSeq
        ? Optional.empty()
        : Optional.of(
            new Move(race, from, between(from, sentSeq), times.get(sentSeq - originSeq - 1)));
  }

  /** Resends the steps that the server lacks. If its steps differ from ours, it is right. */
  void resume(int serverSeq, Position server) {
    boolean passed =
        serverSeq >= originSeq
            && serverSeq <= seq()
            && Racer.after(origin, between(originSeq, serverSeq)).equals(server);
    if (passed) {
      sentSeq = serverSeq;
    } else {
      restart(serverSeq, server);
    }
  }

  void restart(int serverSeq, Position server) {
    steps.setLength(0);
    times.clear();
    origin = server;
    originSeq = serverSeq;
    position = server;
    sentSeq = serverSeq;
  }

  private Steps between(int from, int to) {
    return new Steps(steps.substring(from - originSeq, to - originSeq));
  }
}
