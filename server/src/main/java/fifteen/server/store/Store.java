package fifteen.server.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.room.Secrets;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** A running server's data. If the disk cannot be written, races go on and are not kept. */
public final class Store implements RoomStore, AutoCloseable {
  /** A record that unpacks to more than this is checked once a minute, not for each reader. */
  private static final long COSTLY_CHECK_BYTES = 1 << 20;

  private final Path folder;
  private final InstantSource calendar;
  private final Readers readers;
  private final MissedResults missed;
  private final String secret;
  private final WriteQueue queue;
  private final RoomWrites roomWrites;
  private final People people;
  private final ClubStore clubs;
  private final boolean missedAtStart;

  /** Sized so that a slow check seldom shares its lock with another record's. */
  private final Cache<String, Boolean> checked =
      Caffeine.newBuilder()
          .initialCapacity(4096)
          .maximumSize(100)
          .expireAfterWrite(Duration.ofMinutes(1))
          .build();

  /**
   * Refuses a folder that another server holds, and a database that is lost, damaged or too new.
   */
  public Store(Path folder, InstantSource calendar, MeterRegistry meters) {
    this.folder = folder;
    this.calendar = calendar;
    readers = new Readers(Database.fileIn(folder));
    missed = new MissedResults(folder);
    FolderLock lock = lockIfWritable(folder);
    NativeLibrary.keepIn(folder, lock != null);
    try {
      Database.requireNotLost(Database.fileIn(folder));
      secret = readers.read(Store::storedSecret).orElseGet(() -> Secrets.draw(new SecureRandom()));
      upgrade(folder, lock != null);
    } catch (StoreException e) {
      if (lock != null) {
        lock.close();
      }
      throw e;
    }
    queue =
        new WriteQueue(
            new WriteConnection(folder, lock, readers, this::connected),
            new Reserve(folder),
            new WriteFailures(folder, meters));
    roomWrites = new RoomWrites(queue);
    people = new People(readers, queue, calendar, secret);
    clubs = new ClubStore(readers, queue, calendar, secret);
    // Also logs at once if the folder cannot be written.
    boolean writable = queue.submit(WriteQueue.Kind.CLEANUP, db -> true).join();
    missedAtStart = !writable || missed.isMarked();
    var unused = queue.run(WriteQueue.Kind.CLEANUP, Store::deleteUnfinished);
  }

  @Override
  public String secret() {
    return secret;
  }

  @Override
  public boolean missedResults() {
    return missedAtStart;
  }

  @Override
  public List<SavedRoom> rooms() {
    List<SavedRoom> rooms =
        readers.read(db -> Optional.of(RoomTables.loadAll(db))).orElse(List.of());
    if (missedAtStart) {
      missed.suspect(
          rooms.stream()
              .filter(room -> room.state().running() != null)
              .map(SavedRoom::code)
              .toList());
    }
    return rooms;
  }

  /** Throws {@link DamagedRecordException} for a record that is not as it was written. */
  public Optional<StoredRace> race(String id) {
    Optional<StoredRace> found =
        RaceTables.find(readers, id).or(() -> DailyReplay.find(readers, id, calendar.instant()));
    found.ifPresent(
        race ->
            checked
                .asMap()
                .computeIfAbsent(
                    race.fingerprint(), key -> race.check() > COSTLY_CHECK_BYTES ? true : null));
    return found;
  }

  /** The attempt behind a racer of a day's replay. Empty for any other race. */
  public Optional<RaceRecord> dailyAttempt(String replay, String racer) {
    return DailyReplay.attemptOf(readers, replay, racer, calendar.instant());
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate roomUpdate) {
    var update = new Update(roomUpdate, calendar.instant());
    return missed
        .track(update, roomWrites.save(update))
        .thenApply(
            kept -> {
              if (kept) {
                missed.takeUndeleted().forEach(this::forgetRoom);
              }
              return kept;
            });
  }

  @Override
  public CompletableFuture<Map<String, List<Integer>>> recentTimes(String club, Size size) {
    return CompletableFuture.supplyAsync(() -> clubs.recentTimes(club, size));
  }

  @Override
  public void forgetRoom(String code) {
    var unused = roomWrites.delete(code).thenAcceptAsync(gone -> missed.deleted(code, gone));
  }

  public People people() {
    return people;
  }

  public ClubStore clubs() {
    return clubs;
  }

  /** The caller closes it, before the store. */
  public Forgetting forgetting(Forgetting.LiveRooms rooms) {
    return new Forgetting(Database.fileIn(folder), readers, queue, rooms);
  }

  public long databaseBytes() {
    return Database.filesIn(folder).stream().mapToLong(file -> file.toFile().length()).sum();
  }

  public long diskFreeBytes() {
    return folder.toFile().getUsableSpace();
  }

  /** Deletes the races that ended longer ago than {@code age}, a few at a time. */
  public CompletableFuture<Boolean> forgetRacesOlderThan(Duration age) {
    return queue
        .submit(
            WriteQueue.Kind.CLEANUP,
            db -> RaceTables.deleteSomeBefore(db, calendar.instant().minus(age)))
        .thenCompose(
            more -> more ? forgetRacesOlderThan(age) : CompletableFuture.completedFuture(true));
  }

  @Override
  public void close() {
    clubs.close();
    roomWrites.close();
    // The last connection to close moves the log into the database, which a reader cannot.
    readers.close();
    queue.close();
  }

  /** Queries know only the newest format, so the server cannot start without the upgrade. */
  private void upgrade(Path folder, boolean locked) {
    int format = readers.read(db -> Optional.of(Schema.versionOf(db))).orElse(Schema.VERSION);
    if (format == Schema.VERSION) {
      return;
    }
    Path file = Database.fileIn(folder);
    String advice =
        "Cannot upgrade "
            + file
            + ", so it was left as it is. The folder must be writable, with room for a copy";
    if (!locked) {
      throw new StoreException(advice + ".");
    }
    try {
      Database.forWriting(file).close();
    } catch (JdbiException | UncheckedIOException e) {
      throw new StoreException(advice, e);
    }
  }

  private void connected(Handle db) {
    db.execute("INSERT INTO server SELECT ? WHERE NOT EXISTS (SELECT 1 FROM server)", secret);
    missed.prepare();
  }

  private static Optional<String> storedSecret(Handle db) {
    return db.select("SELECT secret FROM server").mapTo(String.class).findFirst();
  }

  private static void deleteUnfinished(Handle db) {
    RaceTables.deleteUnfinished(db);
    RoomTables.deleteUnfinished(db);
  }

  private static @Nullable FolderLock lockIfWritable(Path folder) {
    try {
      return FolderLock.take(folder);
    } catch (IOException e) {
      return null;
    }
  }
}
