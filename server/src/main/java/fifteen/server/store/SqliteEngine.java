package fifteen.server.store;

import fifteen.server.room.SavedRoom;
import fifteen.server.room.Secrets;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** A data folder, which one server holds. If it cannot be written, the server still starts. */
final class SqliteEngine implements Engine {
  private static final int LOG_TRIES = 3;

  private final Path folder;
  private final SqliteReaders readers;
  private final MissedResults missed;
  private final String secret;
  private final WriteQueue queue;
  private final boolean missedAtStart;

  SqliteEngine(Path folder, MeterRegistry meters) {
    this.folder = folder;
    readers = new SqliteReaders(Database.fileIn(folder));
    missed = new MissedResults(folder);
    FolderLock lock = lockIfWritable(folder);
    NativeLibrary.keepIn(folder, lock != null);
    try {
      Database.requireNotLost(Database.fileIn(folder));
      secret =
          readers
              .read(SqliteEngine::storedSecret)
              .orElseGet(() -> Secrets.draw(new SecureRandom()));
      upgrade(lock != null);
    } catch (StoreException e) {
      if (lock != null) {
        lock.close();
      }
      throw e;
    }
    queue =
        new WriteQueue(
            new SqliteWriter(folder, lock, readers, this::connected),
            new WriteFailures(
                folder.toAbsolutePath() + " as user " + System.getProperty("user.name"), meters));
    // Also logs at once if the folder cannot be written.
    boolean writable = queue.submit(WriteQueue.Kind.CLEANUP, db -> true).join();
    missedAtStart = !writable || missed.isMarked();
    var unused = queue.run(WriteQueue.Kind.CLEANUP, Update::deleteUnfinished);
  }

  @Override
  public String secret() {
    return secret;
  }

  @Override
  public Readers readers() {
    return readers;
  }

  @Override
  public WriteQueue roomQueue() {
    return queue;
  }

  @Override
  public WriteQueue queue() {
    return queue;
  }

  @Override
  public <T> T rewrite(Function<Writer, T> work) {
    return work.apply(part -> queue.await(WriteQueue.Kind.CLEANUP, Fence.NONE.run(part)));
  }

  /** False while a backup or another long reader keeps the old pages in the log. */
  @Override
  public boolean purge() {
    try (Handle db = Database.forMaintenance(Database.fileIn(folder))) {
      return IntStream.range(0, LOG_TRIES).anyMatch(tries -> Database.emptyLog(db));
    }
  }

  @Override
  public long databaseBytes() {
    return Database.filesIn(folder).stream().mapToLong(file -> file.toFile().length()).sum();
  }

  @Override
  public Optional<Long> diskFreeBytes() {
    return Optional.of(folder.toFile().getUsableSpace());
  }

  @Override
  public boolean missedResults() {
    return missedAtStart;
  }

  @Override
  public void reopened(List<SavedRoom> rooms) {
    if (missedAtStart) {
      missed.suspect(
          rooms.stream()
              .filter(room -> room.state().running() != null)
              .map(SavedRoom::code)
              .toList());
    }
  }

  @Override
  public CompletableFuture<Boolean> track(
      Update update, CompletableFuture<Boolean> write, Consumer<String> forgetRoom) {
    return missed
        .track(update, write)
        .thenApply(
            kept -> {
              if (kept) {
                missed.takeUndeleted().forEach(forgetRoom);
              }
              return kept;
            });
  }

  @Override
  public void deleted(String code, boolean gone) {
    missed.deleted(code, gone);
  }

  @Override
  public void close() {
    // The last connection to close moves the log into the database, which a reader cannot.
    readers.close();
    queue.close();
  }

  /** Queries know only the newest format, so the server cannot start without the upgrade. */
  private void upgrade(boolean locked) {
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

  private static @Nullable FolderLock lockIfWritable(Path folder) {
    try {
      return FolderLock.take(folder);
    } catch (IOException e) {
      return null;
    }
  }
}
