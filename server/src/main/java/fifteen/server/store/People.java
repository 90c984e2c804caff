package fifteen.server.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Name;
import fifteen.server.room.Secrets;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The people whom the server knows. Reads run on the caller's thread, and writes never block. */
public final class People {
  /** A new person, and the key that only they will hold. */
  public record Added(Person person, String key) {}

  private static final Duration VISIT_PRECISION = Duration.ofDays(1);
  private static final Duration KEPT_WITHOUT_VISIT = Duration.ofDays(366);
  private static final int DROPPED_A_ROUND = 20;

  private final SecureRandom random = new SecureRandom();
  private final Readers readers;
  private final WriteQueue queue;
  private final InstantSource calendar;
  private final String secret;

  /** Keeps a burst of requests, or a disk that fails, from queueing the same write many times. */
  private final Cache<String, Boolean> visitsQueued =
      Caffeine.newBuilder().maximumSize(10_000).expireAfterWrite(Duration.ofMinutes(10)).build();

  People(Readers readers, WriteQueue queue, InstantSource calendar, String secret) {
    this.readers = readers;
    this.queue = queue;
    this.calendar = calendar;
    this.secret = secret;
  }

  public CompletableFuture<Added> add(Name name) {
    Instant now = calendar.instant();
    var added = new Added(new Person(Secrets.draw(random), name, now, now), Secrets.draw(random));
    String digest = digestOf(added.key());
    return queue.change(
        db -> {
          PeopleTables.add(db, added.person(), digest);
          return added;
        });
  }

  /** The key's holder. It counts as a visit, which is written once a day. */
  public Optional<Person> withKey(String key) {
    Optional<Person> found = readers.read(db -> PeopleTables.withKey(db, digestOf(key)));
    found.ifPresent(this::noteVisit);
    return found;
  }

  public CompletableFuture<?> rename(String id, Name name) {
    return queue.change(
        db -> {
          PeopleTables.rename(db, id, name);
          return name;
        });
  }

  /** The new key, or empty if the old one no longer works. */
  public CompletableFuture<Optional<String>> replaceKey(String oldKey) {
    String key = Secrets.draw(random);
    return queue.change(
        db ->
            PeopleTables.replaceKey(db, digestOf(oldKey), digestOf(key))
                ? Optional.of(key)
                : Optional.empty());
  }

  /** A page of their races, newest first. {@code before} is an earlier page's {@code next}. */
  public PersonRaces.Page races(String id, long before) {
    return readers
        .read(db -> Optional.of(PersonRaces.page(db, id, before)))
        .orElse(new PersonRaces.Page(List.of(), null));
  }

  public List<PersonRaces.Best> bests(String id) {
    return readers.list(db -> PersonRaces.bests(db, id));
  }

  /** The person who was that racer. Empty for a guest, a bot or a ghost. */
  public Optional<String> behind(String race, String racer) {
    return readers.read(db -> PersonRaces.personBehind(db, race, racer));
  }

  /**
   * Drops those with no club and no visit for a year, a few rows at a time. Records keep their
   * names, as they keep a guest's.
   */
  public CompletableFuture<Boolean> dropAbsent() {
    Instant cutoff = calendar.instant().minus(KEPT_WITHOUT_VISIT);
    return CompletableFuture.supplyAsync(
            () -> readers.list(db -> PeopleTables.absentSince(db, cutoff, DROPPED_A_ROUND)))
        .thenCompose(
            ids -> ids.isEmpty() ? CompletableFuture.completedFuture(true) : drop(ids, cutoff));
  }

  public String digestOf(String key) {
    return Secrets.digest(secret, "person|" + key);
  }

  private CompletableFuture<Boolean> drop(List<String> ids, Instant cutoff) {
    return queue
        .run(
            WriteQueue.Kind.CLEANUP,
            db ->
                ids.forEach(
                    id -> {
                      PersonRaces.deleteSomeOfAbsent(db, id, cutoff);
                      PeopleTables.dropIfAbsent(db, id, cutoff);
                    }))
        .thenCompose(written -> written ? dropAbsent() : CompletableFuture.completedFuture(false));
  }

  private void noteVisit(Person person) {
    Instant now = calendar.instant();
    if (person.seenAt().plus(VISIT_PRECISION).isBefore(now)
        && visitsQueued.asMap().putIfAbsent(person.id(), true) == null) {
      var unused =
          queue.run(WriteQueue.Kind.CLEANUP, db -> PeopleTables.noteVisit(db, person.id(), now));
    }
  }
}
