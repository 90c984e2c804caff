package fifteen.server.simulation;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.room.Effects;
import fifteen.server.room.Group;
import fifteen.server.room.Lineup;
import fifteen.server.room.Link;
import fifteen.server.room.Room;
import fifteen.server.room.RoomUpdate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/**
 * One life of the server process: the real room, with the hub's part played by hand. Writes and
 * deals wait until they are told to finish, and output waits behind urgent writes.
 */
final class Server implements Effects {
  /** The output of one command. */
  private static final class Batch {
    final List<Runnable> deliveries = new ArrayList<>();
    int awaitedWrites;
  }

  private static final class Write {
    final RoomUpdate update;
    final Batch held;
    boolean reported;

    Write(RoomUpdate update, Batch held) {
      this.update = update;
      this.held = held;
    }
  }

  final Room room;
  final Books books;

  /** A watcher who is there for the whole life of the process, and tells the ledger everything. */
  final Socket scribe;

  private final World world;
  private final Disk disk;
  private final Ledger ledger;
  private final long origin;
  private final Deque<Batch> batches = new ArrayDeque<>();
  private final Deque<Write> writes = new ArrayDeque<>();
  private final Deque<Supplier<Lineup>> deals = new ArrayDeque<>();
  private Batch open = new Batch();
  private boolean missedWrite;

  interface Opener {
    Room open(Effects effects, long now);
  }

  Server(World world, Disk disk, Ledger ledger, Books books, Opener opener) {
    this.world = world;
    this.disk = disk;
    this.ledger = ledger;
    this.books = books;
    origin = world.time - world.dice.below(5_000);
    scribe = new Socket("scribe", true, new View(world, ledger), unused -> {});
    room = opener.open(this, now());
    tick();
    receive(scribe, Player.WATCH);
  }

  void receive(Socket socket, ClientMessage message) {
    world.trace(socket, "sends", message);
    run(
        () -> {
          try {
            room.receive(socket, message, now());
          } catch (Refusal refusal) {
            room.refuse(socket, refusal);
          }
        });
  }

  void dropped(Socket socket) {
    world.trace(socket, "is", "gone");
    run(() -> room.dropped(socket, now()));
  }

  /** Lets time go by, and wakes the room only when it has asked to be woken. */
  void pass(long ms) {
    long end = world.time + ms;
    while (room.nextTick() <= end - origin) {
      world.time = Math.max(world.time, origin + Math.max(0, room.nextTick()));
      tick();
    }
    world.time = end;
  }

  void checkpoint() {
    run(() -> room.checkpoint(now()));
  }

  boolean finishDeal() {
    Supplier<Lineup> work = deals.poll();
    if (work != null) {
      run(() -> room.dealt(work.get(), now()));
    }
    return work != null;
  }

  /** Completes the oldest write, if there is one. */
  boolean finishWrite(boolean diskWorks) {
    Write write = writes.poll();
    if (write == null) {
      return false;
    }
    boolean kept = diskWorks && disk.write(write.update);
    world.trace("disk", kept ? "keeps" : "loses", write.update.revision());
    missedWrite = !kept || (missedWrite && write.update instanceof RoomUpdate.Increment);
    report(write, kept);
    return true;
  }

  /** Stops waiting for an urgent write, which may yet succeed. */
  void losePatience() {
    writes.stream()
        .filter(write -> write.held != null && !write.reported)
        .findFirst()
        .ifPresent(write -> report(write, false));
  }

  boolean hasWritesPending() {
    return !writes.isEmpty();
  }

  /** Whether the disk's failure has let something be announced that the disk does not hold. */
  boolean isAheadOfDisk() {
    return missedWrite || writes.stream().anyMatch(write -> write.reported);
  }

  @Override
  public void send(Group to, ServerMessage message) {
    world.trace(to.links(), "will hear", message);
    books.sent(to, message, scribe);
    ledger.overhear(message);
    long sentAt = world.time;
    open.deliveries.add(
        () -> {
          for (Link link : to.links()) {
            var socket = (Socket) link;
            if (socket.isOpen()) {
              socket.down.add(message);
            }
            if (socket.equals(scribe)) {
              ledger.hear(message, sentAt);
              scribe.readAll();
            }
          }
        });
  }

  @Override
  public void close(Group who, CloseCode why) {
    world.trace(who.links(), "will be closed", why);
    world.countIf(why == CloseCode.KICKED, Event.KICK);
    open.deliveries.add(() -> who.links().forEach(link -> ((Socket) link).closed = why));
  }

  @Override
  public void store(RoomUpdate update) {
    world.trace("disk", "is given", update);
    books.stored(update);
    open.awaitedWrites += update.isUrgent() ? 1 : 0;
    writes.add(new Write(update, update.isUrgent() ? open : null));
  }

  @Override
  public void deal(Supplier<Lineup> work) {
    deals.add(work);
  }

  private void tick() {
    run(() -> room.tick(now()));
    Check.that(room.nextTick() > now(), "a tick does all that is due");
  }

  private void report(Write write, boolean kept) {
    if (write.reported) {
      return;
    }
    write.reported = true;
    run(
        () -> {
          if (write.held != null) {
            write.held.awaitedWrites--;
          }
          if (!kept) {
            room.storeFailed(write.update, now());
          }
        });
  }

  private void run(Runnable command) {
    command.run();
    batches.add(open);
    open = new Batch();
    while (!batches.isEmpty() && batches.getFirst().awaitedWrites == 0) {
      batches.removeFirst().deliveries.forEach(Runnable::run);
    }
  }

  private long now() {
    return world.time - origin;
  }
}
