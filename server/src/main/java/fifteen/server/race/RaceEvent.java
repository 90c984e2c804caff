package fifteen.server.race;

import java.util.List;

/** Something that has happened in a race. */
public sealed interface RaceEvent {

  /** An event that no restart may undo, so it is stored before anyone is told. */
  sealed interface Lasting extends RaceEvent {}

  record Started() implements Lasting {}

  record Moved(Racer racer, int steps) implements RaceEvent {}

  /** A batch did not count. Only its sender needs to know. */
  record Rejected(Racer racer, Reason reason) implements RaceEvent {
    public enum Reason {
      ILLEGAL_STEP,
      OUT_OF_SYNC
    }
  }

  /** The racer has won their last board. Their place follows once nobody can beat them. */
  record Solved(Racer racer) implements RaceEvent {}

  record Placed(Racer racer, int place, int timeMs) implements Lasting {}

  record Forfeited(Racer racer) implements Lasting {}

  record Ended(List<Racer> bestFirst) implements Lasting {}
}
