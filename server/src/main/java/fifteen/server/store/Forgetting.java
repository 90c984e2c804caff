package fifteen.server.store;

import fifteen.protocol.message.Name;
import fifteen.server.room.FriendlyNames;
import fifteen.server.room.Secrets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes names out of what is stored. One small transaction deletes a person and notes that they are
 * being forgotten. The rest is done here, on one thread and in short turns, and the note goes last,
 * so that a restart, a failed disk or a node that is away only delays it.
 */
public final class Forgetting implements AutoCloseable {
  /**
   * Takes a person, or ghosts by their {@link Secrets#ghostKey}, out of the rooms that are open.
   * Each future completes once the change is stored.
   */
  public record LiveRooms(
      Function<String, CompletableFuture<?>> forget,
      Function<Set<String>, CompletableFuture<?>> forgetGhosts) {}

  /** What stands in a name's place. */
  public static final Name NAME = FriendlyNames.FORGOTTEN;

  private static final Logger LOG = LoggerFactory.getLogger(Forgetting.class);
  private static final int RECORDS_A_TURN = 50;
  private static final Duration TURN = Duration.ofMillis(200);
  private static final int RESUMED_AT_ONCE = 1_000;

  private final Engine engine;
  private final Readers readers;
  private final WriteQueue queue;
  private final LiveRooms rooms;
  private final Map<String, CompletableFuture<?>> underWay = new ConcurrentHashMap<>();

  /** Each person who is under way has one task here, so people take turns. */
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          task -> {
            var thread = new Thread(task, "forgetting");
            thread.setDaemon(true);
            return thread;
          });

  Forgetting(Engine engine, LiveRooms rooms) {
    this.engine = engine;
    readers = engine.readers();
    queue = engine.queue();
    this.rooms = rooms;
  }

  /**
   * Stops their key, takes them out of their clubs, and gives those clubs' ids. {@link #finish}
   * does the rest. One who owns a club with other members is refused, unless the operator asks.
   */
  public CompletableFuture<List<String>> begin(String person, boolean byOperator) {
    return queue.change(
        db -> {
          if (!byOperator) {
            ClubChanges.requireOwnsNoSharedClub(db, person);
          }
          List<String> clubs =
              MemberTables.clubsOf(db, person).stream().map(MemberTables.Membership::id).toList();
          PeopleTables.forget(db, person);
          return clubs;
        });
  }

  /** Completes once the name is gone, or the rest has been left to {@link #resume}. */
  public CompletableFuture<?> finish(String person) {
    var done = new CompletableFuture<Boolean>();
    CompletableFuture<?> earlier = underWay.putIfAbsent(person, done);
    if (earlier != null) {
      return earlier;
    }
    var unused =
        CompletableFuture.completedFuture(person)
            .thenCompose(rooms.forget::apply)
            .thenComposeAsync(seatsGone -> takeTurns(person), worker)
            .whenComplete(
                (finished, failure) -> {
                  if (failure != null) {
                    LOG.debug("Forgetting a person was put off", failure);
                  }
                  underWay.remove(person);
                  done.complete(true);
                });
    return done;
  }

  /** Takes up whatever was left unfinished, and the records that arrived late. Never blocks. */
  public CompletableFuture<?> resume() {
    return CompletableFuture.supplyAsync(
            () -> readers.list(db -> PeopleTables.forgotten(db, RESUMED_AT_ONCE)), worker)
        .thenCompose(
            people ->
                CompletableFuture.allOf(
                    people.stream().map(this::finish).toArray(CompletableFuture<?>[]::new)));
  }

  /** Takes one racer's name out of one record. False if there is no such racer. */
  public CompletableFuture<Boolean> redact(String race, String racer) {
    return CompletableFuture.supplyAsync(
            () -> {
              boolean found =
                  engine.rewrite(writer -> RaceTables.rename(readers, writer, race, racer, NAME));
              engine.purge();
              return found;
            },
            worker)
        .thenCompose(found -> rooms.forgetGhosts.apply(Set.of()).thenApply(uncached -> found));
  }

  @Override
  public void close() {
    worker.shutdownNow();
  }

  private CompletableFuture<Boolean> takeTurns(String person) {
    List<PersonRaces.Mention> mentions =
        readers.list(db -> PersonRaces.mentions(db, person, RECORDS_A_TURN));
    if (mentions.isEmpty()) {
      if (engine.purge()) {
        write(db -> PeopleTables.finishForgetting(db, person));
      }
      return CompletableFuture.completedFuture(true);
    }
    List<PersonRaces.Mention> redacted = engine.rewrite(writer -> redactSome(writer, mentions));
    // Until the rows go, a ghost that ends another race is still traced to this person.
    return rooms
        .forgetGhosts
        .apply(redacted.stream().map(PersonRaces.Mention::ghostKey).collect(Collectors.toSet()))
        .thenComposeAsync(
            renamed -> {
              write(db -> redacted.forEach(mention -> PersonRaces.delete(db, mention)));
              return takeTurns(person);
            },
            worker);
  }

  private List<PersonRaces.Mention> redactSome(Writer writer, List<PersonRaces.Mention> mentions) {
    var redacted = new ArrayList<PersonRaces.Mention>();
    long start = System.nanoTime();
    for (PersonRaces.Mention mention : mentions) {
      try {
        RaceTables.rename(readers, writer, mention.race(), mention.racer(), NAME);
      } catch (DamagedRecordException e) {
        LOG.warn("{}, so a name could not be taken out of it. Delete that race.", e.getMessage());
      }
      redacted.add(mention);
      if (System.nanoTime() - start > TURN.toNanos()) {
        break;
      }
    }
    return redacted;
  }

  private void write(Consumer<Handle> write) {
    queue.await(WriteQueue.Kind.CLEANUP, Fence.NONE.run(write));
  }
}
