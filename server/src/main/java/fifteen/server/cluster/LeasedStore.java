package fifteen.server.cluster;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.reason.Reason;
import fifteen.server.room.Ownership;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.FencedRooms;
import fifteen.server.store.Leases;
import fifteen.server.store.RoomStore;
import fifteen.server.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The hub's store on a node. It writes only under the node's lease, and knows which rooms it has.
 */
public final class LeasedStore implements RoomStore {
  /**
   * One lease, from joining to its loss. A room stays in {@code held} until it is deleted. {@code
   * unkept} has, by race, the last update with a record that is not known to be stored.
   */
  record Term(
      long epoch, FencedRooms store, Set<String> held, Map<String, RoomUpdate.Whole> unkept) {}

  /** A room writes again as soon as it hears of a failure, so it hears late. */
  private static final Executor LATER = CompletableFuture.delayedExecutor(250, MILLISECONDS);

  private static final int FLUSH_SECONDS = 3;

  private final Store store;
  private final Leases leases;
  private final Set<CompletableFuture<?>> underWay = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Term term;
  private volatile boolean stopping;

  public LeasedStore(Store store, Leases leases) {
    this.store = store;
    this.leases = leases;
  }

  @Override
  public String secret() {
    return store.secret();
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public boolean missedResults() {
    return false;
  }

  /** None, since each is loaded when it is first asked for. */
  @Override
  public List<SavedRoom> rooms() {
    return List.of();
  }

  @Override
  public boolean reserve(String code, Ownership ownership) {
    Term current = requireTerm();
    // Marked first, or a look-up could take the new lease for one whose room was never stored.
    if (!current.held.add(code)) {
      return false;
    }
    boolean added = false;
    try {
      added = leases.add(code, ownership.key(), current.epoch);
      return added;
    } finally {
      if (!added) {
        current.held.remove(code);
      }
    }
  }

  @Override
  public boolean assign(String code, Ownership ownership) {
    return leases.setClubRoom(code, ownership.key());
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate update) {
    Term current = term;
    return track(current == null ? completedFuture(false) : save(update, current));
  }

  @Override
  public CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size) {
    return store.recentTimes(club, size);
  }

  @Override
  public void forgetRoom(String code) {
    Term current = term;
    if (current != null) {
      delete(code, current);
    }
  }

  Leases leases() {
    return leases;
  }

  @Nullable Term term() {
    return term;
  }

  Term requireTerm() {
    Term current = term;
    if (stopping) {
      throw RoomStore.roomMoving();
    }
    if (current == null) {
      throw new Refusal(ErrorCode.UNAVAILABLE, Reason.DATABASE_AWAY);
    }
    return current;
  }

  /** Throws if the lease is no longer that one. */
  void requireTerm(Term expected) {
    if (requireTerm().epoch != expected.epoch) {
      throw RoomStore.roomMoving();
    }
  }

  /** The rooms here can still write. */
  void stopTakingRooms() {
    stopping = true;
  }

  void begin(long epoch) {
    term =
        new Term(
            epoch, store.fencedBy(epoch), ConcurrentHashMap.newKeySet(), new ConcurrentHashMap<>());
    // A node that gave up its rooms would go on reporting the failure until it got a new one.
    store.tryWriting();
  }

  void end() {
    term = null;
  }

  Optional<SavedRoom> room(String code) {
    return store.room(code);
  }

  /** Waits a little for the writes under way. */
  void flush() {
    CompletableFuture.allOf(underWay.toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, FLUSH_SECONDS, SECONDS)
        .join();
  }

  private static CompletableFuture<Boolean> save(RoomUpdate update, Term under) {
    if (!(update instanceof RoomUpdate.Whole whole) || whole.ended().isEmpty()) {
      return under.store.save(update);
    }
    whole.ended().forEach(record -> under.unkept.put(record.id(), whole));
    return under
        .store
        .save(whole)
        .thenApply(
            kept -> {
              if (kept) {
                whole.ended().forEach(record -> under.unkept.remove(record.id()));
              }
              return kept;
            });
  }

  /** A room that has closed cannot write again, so its records are made sure of here. */
  private static CompletableFuture<Boolean> deleteAfterRecords(String code, Term under) {
    return under.unkept.values().stream()
        .filter(update -> update.room().code().equals(code))
        .findAny()
        .map(
            update ->
                save(update, under)
                    .thenCompose(
                        kept -> kept ? deleteAfterRecords(code, under) : completedFuture(false)))
        .orElseGet(() -> under.store.delete(code));
  }

  private void delete(String code, Term under) {
    var unused =
        track(deleteAfterRecords(code, under))
            .thenAccept(
                deleted -> {
                  Term current = term;
                  if (deleted) {
                    under.held.remove(code);
                  } else if (current != null && current.epoch == under.epoch) {
                    delete(code, under);
                  }
                });
  }

  @SuppressWarnings("CollectionUndefinedEquality") // A future equals only itself.
  private CompletableFuture<Boolean> track(CompletableFuture<Boolean> write) {
    underWay.add(write);
    return write.thenCompose(
        kept -> {
          underWay.remove(write);
          return kept ? completedFuture(true) : CompletableFuture.supplyAsync(() -> false, LATER);
        });
  }
}
