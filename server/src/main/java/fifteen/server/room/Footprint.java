package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.record.RaceRecord;

/** Estimates, in bytes, the memory that the parts of a room take. They err on the high side. */
final class Footprint {
  /** A step takes five bytes, and more while its arrays have room to grow. */
  private static final int STEP = 8;

  /** A bot's or a ghost's step is held twice: in its script, and once it is played. */
  static final long SCRIPTED_STEP = 5 + STEP;

  /** Every racer may take this many steps, however short of memory the server is. */
  private static final int RESERVED_STEPS = 1_000;

  private static final int ROOM = 4_000;
  private static final int NAMED = 400;
  private static final long RESULT = 100;

  private Footprint() {}

  /** What a human racer's steps take beyond those reserved for them. */
  static long ofSteps(int steps) {
    return (long) STEP * Math.max(0, steps - RESERVED_STEPS);
  }

  static long of(Name name) {
    return NAMED + 4L * name.text().length();
  }

  /** A race of these players as it starts, but for the steps of its bots and ghosts. */
  static long ofRace(Settings settings, int racers) {
    long cells = settings.size().cells();
    long boards = settings.format().sizes(settings.size(), settings.count()).size();
    return 2 * cells * (boards + 3L * racers) + (long) racers * RESERVED_STEPS * STEP;
  }

  /** Everything but steps. */
  static long of(RoomState state) {
    long bytes = ROOM + state.seats().stream().mapToLong(seat -> of(seat.name())).sum();
    bytes +=
        state.evening().contestants().stream().mapToLong(contestant -> of(contestant.name())).sum();
    bytes +=
        state.evening().rounds().stream().mapToLong(round -> RESULT * round.results().size()).sum();
    RoomState.Running running = state.running();
    RaceView last = state.lastRace();
    if (running != null) {
      bytes += ofRace(state.setup().settings(), running.entries().size());
    } else if (last != null) {
      bytes += last.boards().boards().stream().mapToLong(Footprint::of).sum();
      bytes +=
          last.players().stream().mapToLong(racer -> of(racer.name()) + of(racer.board())).sum();
    }
    return bytes;
  }

  static long of(RaceRecord record) {
    return ROOM
        + record.players().stream()
            .mapToLong(racer -> of(racer.name()) + (long) STEP * racer.steps().length())
            .sum();
  }

  private static long of(Board board) {
    return 2L * board.size().cells();
  }
}
