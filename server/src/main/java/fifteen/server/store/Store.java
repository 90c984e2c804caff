package fifteen.server.store;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.room.Secrets;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server's data. If the disk cannot be written, races go on and are not kept. */
public final class Store implements RoomStore, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Store.class);

  private final Readers readers;
  private final InstantSource calendar;
  private final String secret;
  private final WriteQueue writes;

  /** Refuses a folder that another server holds, and a database that is unreadable or too new. */
  public Store(Path folder, InstantSource calendar, MeterRegistry meters) {
    this.readers = new Readers(Database.fileIn(folder));
    this.calendar = calendar;
    FolderLock lock = lockIfWritable(folder);
    NativeLibrary.keepIn(folder, lock != null);
    try {
      secret =
          readers
              .read(db -> db.select("SELECT secret FROM server").mapTo(String.class).findFirst())
              .orElseGet(() -> Secrets.draw(new SecureRandom()));
    } catch (StoreException e) {
      release(lock);
      throw e;
    }
    writes = new WriteQueue(folder, lock, secret, readers, meters);
    // Migrates before anything is read, and says at once if the folder cannot be written.
    writes.submit(db -> true).join();
  }

  @Override
  public String secret() {
    return secret;
  }

  @Override
  public List<SavedRoom> rooms() {
    return readers.read(db -> Optional.of(RoomTables.loadAll(db))).orElse(List.of());
  }

  public Optional<StoredRace> race(String id) {
    return readers.read(db -> RaceTable.find(db, id));
  }

  @Override
  public CompletableFuture<Boolean> save(RoomUpdate update) {
    return writes
        .submit(db -> apply(db, update))
        .thenApply(
            kept -> {
              if (kept) {
                writes.noteSuccess();
              }
              return kept;
            });
  }

  @Override
  public void forgetRoom(String code) {
    var unused = writes.submit(db -> RoomTables.delete(db, code));
  }

  /** Deletes the races that ended longer ago than {@code age}, a few at a time. */
  public CompletableFuture<Boolean> forgetRacesOlderThan(Duration age) {
    return writes
        .submit(db -> RaceTable.deleteSomeBefore(db, calendar.instant().minus(age)))
        .thenCompose(
            more -> more ? forgetRacesOlderThan(age) : CompletableFuture.completedFuture(true));
  }

  @Override
  public void close() {
    // The last connection to close moves the log into the database, which a reader cannot.
    readers.close();
    writes.close();
  }

  private boolean apply(Handle db, RoomUpdate update) {
    if (update instanceof RoomUpdate.Increment increment) {
      return RoomTables.extend(db, increment);
    }
    var whole = (RoomUpdate.Whole) update;
    for (RaceRecord record : whole.ended()) {
      RaceTable.insert(db, record, calendar.instant());
    }
    RoomTables.replace(db, whole.revision(), whole.room());
    return true;
  }

  private static void release(@Nullable FolderLock lock) {
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException e) {
      LOG.debug("Releasing the data folder failed", e);
    }
  }

  private static @Nullable FolderLock lockIfWritable(Path folder) {
    try {
      return FolderLock.take(folder);
    } catch (IOException e) {
      return null;
    }
  }
}
