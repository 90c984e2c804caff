package fifteen.server.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/** The writer's connection and its lock on the folder. Each is opened again when next needed. */
final class SqliteWriter implements WriteConnection {
  private static final Logger LOG = LoggerFactory.getLogger(SqliteWriter.class);

  private final Path folder;
  private final SqliteReaders readers;
  private final Consumer<Handle> onConnect;
  private final Reserve reserve;
  private boolean inReserve;
  private @Nullable FolderLock lock;
  private @Nullable Handle db;

  /** Takes over the lock, if there is one. */
  SqliteWriter(
      Path folder, @Nullable FolderLock lock, SqliteReaders readers, Consumer<Handle> onConnect) {
    this.folder = folder;
    this.lock = lock;
    this.readers = readers;
    this.onConnect = onConnect;
    reserve = new Reserve(folder);
  }

  @Override
  public List<Boolean> transact(List<WriteQueue.Write> writes) throws IOException {
    try {
      Handle open = connect();
      open.execute("BEGIN IMMEDIATE");
      List<Boolean> applied = writes.stream().map(write -> write.apply(open)).toList();
      open.execute("COMMIT");
      return applied;
    } catch (RuntimeException e) {
      // On a full disk a new connection could not make the log's index again.
      if (StoreException.errorCode(e) == SQLiteErrorCode.SQLITE_FULL.code) {
        tryTo(open -> open.execute("ROLLBACK"));
      } else {
        disconnect();
      }
      throw e;
    }
  }

  /** Each further try would wait as long again for the other process. */
  @Override
  public boolean failsAll(Exception failure) {
    return StoreException.errorCode(failure) == SQLiteErrorCode.SQLITE_BUSY.code;
  }

  @Override
  public boolean releaseReserve(Exception failure) {
    inReserve = WriteFailures.mayBeFullDisk(failure) && reserve.release();
    return inReserve;
  }

  @Override
  public void fillReserve() {
    if (inReserve) {
      // Space left in the log would go to any write.
      tryTo(Database::emptyLog);
      inReserve = false;
    }
    reserve.fill();
  }

  @Override
  public void close() {
    disconnect();
    if (lock != null) {
      lock.close();
    }
  }

  private Handle connect() throws IOException {
    if (lock == null) {
      lock = FolderLock.take(folder);
    }
    if (db == null) {
      Handle opened = Database.forWriting(Database.fileIn(folder));
      try {
        onConnect.accept(opened);
      } catch (RuntimeException e) {
        opened.close();
        throw e;
      }
      db = opened;
      readers.usePool(true);
    }
    return db;
  }

  /** Closing rolls back whatever was begun. */
  private void disconnect() {
    readers.usePool(false);
    tryTo(Handle::close);
    db = null;
  }

  /** For tidying after a failure, some of which SQLite may have done already. */
  private void tryTo(Consumer<Handle> tidy) {
    try {
      if (db != null) {
        tidy.accept(db);
      }
    } catch (JdbiException e) {
      LOG.debug("Tidying the database failed: {}", StoreException.describe(e));
    }
  }
}
