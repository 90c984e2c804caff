package fifteen.server.store;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.room.Secrets;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/** A running server's data. A disk that cannot be written stops nothing but the keeping. */
public final class Store implements RoomStore, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Store.class);

  private final Path file;
  private final InstantSource calendar;
  private final String secret;
  private final WriteQueue writes;

  /** Refuses a folder that another server holds, and a database that is unreadable or too new. */
  public Store(Path folder, InstantSource calendar, MeterRegistry meters) {
    this.file = Database.fileIn(folder);
    this.calendar = calendar;
    FolderLock lock = lockIfWritable(folder);
    NativeLibrary.keepIn(folder, lock != null);
    try {
      secret = storedSecret().orElseGet(() -> Secrets.draw(new SecureRandom()));
    } catch (StoreException e) {
      release(lock);
      throw e;
    }
    writes = new WriteQueue(folder, lock, secret, meters);
    // Migrates before anything is read, and says at once if the folder cannot be written.
    writes.submit(db -> true).join();
  }

  @Override
  public String secret() {
    return secret;
  }

  @Override
  public List<SavedRoom> rooms() {
    return read(RoomTables::loadAll, List.of());
  }

  public Optional<StoredRace> race(String id) {
    return read(db -> RaceTable.find(db, id), Optional.empty());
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
    var unused =
        writes.submit(
            db -> {
              RoomTables.delete(db, code);
              return true;
            });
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
    writes.close();
  }

  private boolean apply(Connection db, RoomUpdate update) throws SQLException {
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

  private Optional<String> storedSecret() {
    return read(
        db ->
            Sql.query(db, "SELECT secret FROM server", row -> row.getString(1)).stream()
                .findFirst(),
        Optional.empty());
  }

  private interface Read<T> {
    T from(Connection db) throws SQLException;
  }

  /** Gives {@code nothing} where there is no database yet. One that cannot be read is not empty. */
  private synchronized <T> T read(Read<T> read, T nothing) {
    if (file.toFile().length() == 0) {
      return nothing;
    }
    try (Connection db = Database.forReading(file)) {
      return Schema.versionOf(db) == 0 ? nothing : read.from(db);
    } catch (SQLException e) {
      boolean damaged =
          e.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
              || e.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code;
      throw new StoreException(
          damaged
              ? file + " is damaged. Restore a backup, or move it away to start afresh"
              : "Cannot read " + file + " as user " + System.getProperty("user.name"),
          e);
    }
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
