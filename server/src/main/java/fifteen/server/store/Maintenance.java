package fifteen.server.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** What an operator does to a data folder from the command line. */
public final class Maintenance {
  private static final int PIECES_A_TURN = 16;

  /** Longer than a waiting writer sleeps between its tries. */
  private static final int PAUSE_MS = 150;

  private static final int LOG_TRIES = 200;

  private Maintenance() {}

  /**
   * Writes a consistent copy, also beside a running server. An older copy is replaced only by a
   * whole one.
   */
  public static void backUp(Path folder, Path copy) {
    Path file = Database.existingIn(folder);
    try (Handle db = Database.forReading(file)) {
      requireOwnPlace(folder, copy);
      Database.copy(db, copy);
    } catch (JdbiException | IOException e) {
      throw new StoreException("Cannot write a backup to " + copy, e);
    }
  }

  /**
   * Puts a backup in the place of the database, which no server may be using.
   *
   * @return the folder to which the old database was moved, if there was one
   */
  public static Optional<Path> restore(Path folder, Path copy) {
    try (FolderLock lock = FolderLock.take(folder)) {
      Path incoming = folder.resolve("fifteen.db.incoming");
      Files.deleteIfExists(incoming);
      try (Handle db = Database.forReading(copy)) {
        requireBackup(db, copy);
        db.execute("VACUUM INTO ?", incoming.toAbsolutePath().toString());
      }
      Optional<Path> aside = moveAside(folder);
      Files.move(incoming, Database.fileIn(folder));
      return aside;
    } catch (JdbiException | IOException e) {
      throw new StoreException("Cannot restore " + copy, e);
    }
  }

  /**
   * Overwrites a race in the database and its log. False if there is no such race. It works in
   * short turns, so that a running server can write in between.
   */
  public static boolean deleteRace(Path folder, String id) {
    try (Handle db = Database.forMaintenance(Database.existingIn(folder))) {

      db.execute("BEGIN IMMEDIATE");
      if (Schema.versionOf(db) > 1) {
        ClubWrites.deleteRace(db, id);
      }
      boolean deleted = RaceTables.deleteRow(db, id);
      db.execute("COMMIT");
      while (Schema.versionOf(db) > 1 && RaceTables.deletePieces(db, id, PIECES_A_TURN)) {
        Thread.sleep(PAUSE_MS);
      }
      for (int tries = 1; !Database.emptyLog(db); tries++) {
        if (tries == LOG_TRIES) {
          throw new StoreException(
              "The race is deleted, but its bytes stay in the log while a backup or another program reads the database. Run this again afterwards.");
        }
        Thread.sleep(PAUSE_MS);
      }
      return deleted;
    } catch (JdbiException | InterruptedException e) {
      throw new StoreException("Cannot delete the race", e);
    }
  }

  static void requireBackup(Handle db, Path copy) {
    if (!Schema.isOurs(db)) {
      throw new StoreException(copy + " is not a backup of this server's data.");
    }
  }

  private static void requireOwnPlace(Path folder, Path copy) throws IOException {
    if (Files.isDirectory(copy)) {
      throw new StoreException(copy + " is a folder. Name a file for the backup.");
    }
    Path parent = requireNonNull(copy.toAbsolutePath().getParent());
    if (!Files.isDirectory(parent)) {
      throw new StoreException("There is no folder " + parent + ".");
    }
    Path data = folder.toRealPath();
    Path target = parent.toRealPath().resolve(copy.getFileName());
    if (Stream.of(
            Database.filesIn(data),
            MissedResults.filesIn(data),
            List.of(FolderLock.fileIn(data), Reserve.fileIn(data)))
        .anyMatch(own -> own.contains(target))) {
      throw new StoreException(copy + " is one of the server's own files. Name another.");
    }
  }

  /** Moves the log too, or SQLite would apply it to the restored database. */
  private static Optional<Path> moveAside(Path folder) throws IOException {
    List<Path> files = Database.filesIn(folder).stream().filter(Files::exists).toList();
    if (files.isEmpty()) {
      return Optional.empty();
    }
    Path aside =
        Files.createTempDirectory(folder, "before-restore-" + LocalDate.now(ZoneOffset.UTC) + "-");
    for (Path file : files) {
      Files.move(file, aside.resolve(file.getFileName()));
    }
    return Optional.of(aside);
  }
}
