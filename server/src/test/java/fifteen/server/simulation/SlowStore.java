package fifteen.server.simulation;

import fifteen.protocol.puzzle.Size;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.RoomStore;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Stands between the hub and the disk. Each write waits until it is told to succeed or fail. */
final class SlowStore implements RoomStore {
  private record Write(RoomUpdate update, long askedAt, CompletableFuture<Boolean> outcome) {}

  /** The code of the one room. */
  String code;

  private final World world;
  private final Disk disk;
  private final Optional<SavedRoom> saved;
  private final Books books;
  private final Deque<Write> writes = new ArrayDeque<>();
  private boolean missedWrite;

  /** A write asked for meanwhile is a second try, and holds back what the first did. */
  private boolean reporting;

  SlowStore(World world, Disk disk, Optional<SavedRoom> saved, Books books) {
    this.world = world;
    this.disk = disk;
    this.saved = saved;
    this.books = books;
  }

  @Override
  public String secret() {
    return "server secret";
  }

  @Override
  public boolean missedResults() {
    world.countIf(world.missedResults, Event.RESTART_AFTER_LOST_RESULT);
    return world.missedResults;
  }

  @Override
  public List<SavedRoom> rooms() {
    return saved.stream().toList();
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate update) {
    world.trace("disk", "is given", update);
    books.stored(update);
    if (update instanceof RoomUpdate.Whole whole) {
      code = whole.room().code();
      Books.racesIn(whole).forEach(race -> world.timeline.mayHaveStarted(race, world.time()));
    }
    writes.add(
        new Write(update, reporting ? heldSince() : world.time(), new CompletableFuture<>()));
    return writes.getLast().outcome;
  }

  @Override
  public CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size) {
    return CompletableFuture.completedFuture(Map.of());
  }

  @Override
  public void forgetRoom(String forgotten) {
    Check.that(false, "a room with a socket in it does not lapse", forgotten);
  }

  /** Completes the oldest write, if there is one. */
  boolean finishWrite(boolean diskWorks) {
    Write write = writes.peek();
    if (write == null) {
      return false;
    }
    boolean kept = diskWorks && !world.diskIsFull && disk.write(write.update);
    world.trace("disk", kept ? "keeps" : "loses", write.update.revision());
    missedWrite = write.update instanceof RoomUpdate.Whole ? !kept : missedWrite;
    if (!kept) {
      books.writeFailed();
    }
    if (write.update instanceof RoomUpdate.Whole whole) {
      Books.racesIn(whole).forEach(race -> world.timeline.mayHaveStarted(race, world.time()));
      world.missedResults = !kept && (world.missedResults || hasResult(whole));
    }
    reporting = true;
    write.outcome.complete(kept);
    reporting = false;
    writes.remove();
    return true;
  }

  boolean hasWritesPending() {
    return !writes.isEmpty();
  }

  /** The earliest time at which the room can have said what is being delivered now. */
  long heldSince() {
    return writes.stream().mapToLong(Write::askedAt).min().orElse(world.time());
  }

  /** Whether the disk's failure has let something be announced that the disk does not hold. */
  boolean isAheadOfDisk() {
    return missedWrite;
  }

  private static boolean hasResult(RoomUpdate.Whole whole) {
    RoomState.Running running = whole.room().state().running();
    return !whole.ended().isEmpty()
        || (running != null && running.entries().stream().anyMatch(entry -> entry.place() != null));
  }
}
