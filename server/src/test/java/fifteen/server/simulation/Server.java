package fifteen.server.simulation;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.RoomView;
import fifteen.server.ManualClock;
import fifteen.server.hub.Hub;
import fifteen.server.hub.Limits;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.room.Room;
import fifteen.server.room.SavedRoom;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** One life of the server process: the real hub, whose deals and writes wait to be let through. */
final class Server {
  private static final Limits LIMITS = new Limits(10, 1_000, 0, 0, Duration.ofDays(100));

  final Hub hub;
  final SlowStore store;
  final Books books;
  final ManualClock clock;
  private final World world;
  private final Deque<Runnable> deals = new ArrayDeque<>();

  /** {@code saved} is the room that the disk holds, if the server has run before. */
  Server(World world, Disk disk, Optional<SavedRoom> saved) {
    this.world = world;
    var meters = new SimpleMeterRegistry();
    clock = world.newClock();
    // A race with no winner is not taken up after a lost result.
    books = new Books(saved.filter(room -> !world.missedResults || hasWinner(room)), meters);
    store = new SlowStore(world, disk, saved, books);
    hub =
        new Hub(
            LIMITS,
            clock,
            world.dice.split(),
            new Dealers(deals::add, deals::add),
            Runnable::run,
            Runnable::run,
            store,
            new Metrics(meters));
    hub.start();
    hub.listening();
  }

  void receive(Socket socket, ClientMessage message) {
    world.trace(socket, "sends", message);
    if (message instanceof ClientMessage.Move move) {
      world.timeline.moveArrived(move.race(), socket.view.you, world.time());
    }
    socket.client.onText(Codec.write(message));
  }

  void dropped(Socket socket) {
    world.trace(socket, "is", "gone");
    socket.client.onClosed();
  }

  RoomView view() {
    return hub.ask(store.code, Room::view).join().get(0);
  }

  private static boolean hasWinner(SavedRoom room) {
    return room.state().running() != null
        && room.state().running().entries().stream().anyMatch(entry -> entry.place() != null);
  }

  boolean finishDeal() {
    Runnable deal = deals.poll();
    if (deal != null) {
      deal.run();
    }
    return deal != null;
  }

  /** Makes the hub believe that it has been reading sockets for that long. */
  void overwork(Duration time) {
    hub.pressure().readingWorked(time.toNanos());
  }
}
