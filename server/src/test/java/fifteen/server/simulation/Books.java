package fifteen.server.simulation;

import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.room.Census;
import fifteen.server.room.Group;
import fifteen.server.room.Room;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.util.List;

/** Counts races and steps from what a room sends and stores, to hold its census against. */
final class Books {
  private final long stepsResumed;
  private int started;
  private int ended;
  private long stepsEnded;
  private long stepsRunning;
  private Census total = new Census(0, 0, 0, 0);

  Books(List<SavedRoom.Run> resumed) {
    stepsResumed = stepsIn(resumed);
  }

  void sent(Group to, ServerMessage message, Socket scribe) {
    if (message instanceof ServerMessage.Go && to.links().contains(scribe)) {
      started++;
    }
  }

  void stored(RoomUpdate update) {
    if (update instanceof RoomUpdate.Whole whole) {
      ended += whole.ended().size();
      stepsEnded +=
          whole.ended().stream()
              .flatMap(record -> record.players().stream())
              .mapToLong(racer -> racer.steps().length())
              .sum();
      stepsRunning = stepsIn(whole.room().runs());
    } else if (update instanceof RoomUpdate.Increment increment) {
      stepsRunning += stepsIn(increment.runs());
    }
  }

  void add(Census census) {
    Check.that(census.stepsPlayed() >= 0, "a counter never falls", census);
    total =
        new Census(
            total.racesStarted() + census.racesStarted(),
            total.racesEnded() + census.racesEnded(),
            total.stepsPlayed() + census.stepsPlayed(),
            census.stepsHeld());
  }

  /** Right after a checkpoint, when the store has been given every step. */
  void audit(Room room) {
    add(room.takeCensus());
    boolean scripted =
        room.view().phase() == Phase.RACING
            || room.view().members().stream().anyMatch(RoomView.MemberView::ghost);
    long held = scripted ? Math.max(stepsRunning, total.stepsHeld()) : 0;
    Check.same(
        total,
        new Census(started, ended, stepsEnded + stepsRunning - stepsResumed, held),
        "the census adds up");
  }

  private static long stepsIn(List<SavedRoom.Run> runs) {
    return runs.stream().mapToLong(run -> run.played().length()).sum();
  }
}
