package fifteen.server.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What an operator does to the data from the command line. */
public final class Upkeep {
  private Upkeep() {}

  /**
   * Writes a consistent copy, also beside a running server. An older copy is replaced only by a
   * whole one.
   */
  public static void backUp(Path folder, Path copy) {
    Path file = Database.existingIn(folder);
    Path partial = Path.of(copy + "." + ProcessHandle.current().pid() + ".partial");
    try (Connection db = Database.forReading(file)) {
      if (Files.isDirectory(copy) || (Files.exists(copy) && Files.isSameFile(file, copy))) {
        throw new StoreException("Name a file for the backup, other than the database itself.");
      }
      try {
        Sql.update(db, "VACUUM INTO ?", partial.toAbsolutePath().toString());
        try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
          written.force(true);
        }
        Files.move(partial, copy, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (SQLException | IOException e) {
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
      try (Connection db = Database.forReading(copy)) {
        if (Schema.versionOf(db) == 0) {
          throw new StoreException(copy + " is not a backup of this server's data.");
        }
        Sql.update(db, "VACUUM INTO ?", incoming.toAbsolutePath().toString());
      }
      Optional<Path> aside = moveAside(folder);
      Files.move(incoming, Database.fileIn(folder));
      return aside;
    } catch (SQLException | IOException e) {
      throw new StoreException("Cannot restore " + copy, e);
    }
  }

  /** False if there is no such race. Works beside a running server. */
  public static boolean deleteRace(Path folder, String id) {
    try (Connection db = Database.forWriting(Database.existingIn(folder))) {
      Sql.query(db, "PRAGMA secure_delete = ON", row -> row.getInt(1));
      return RaceTable.delete(db, id);
    } catch (SQLException e) {
      throw new StoreException("Cannot delete the race", e);
    }
  }

  /** The log goes with its database: left behind, it would be played onto the restored one. */
  private static Optional<Path> moveAside(Path folder) throws IOException {
    List<Path> files =
        Stream.of("", "-wal", "-shm")
            .map(suffix -> Path.of(Database.fileIn(folder) + suffix))
            .filter(Files::exists)
            .toList();
    if (files.isEmpty()) {
      return Optional.empty();
    }
    Path aside = Files.createTempDirectory(folder, "before-restore-");
    for (Path file : files) {
      Files.move(file, aside.resolve(file.getFileName()));
    }
    return Optional.of(aside);
  }
}
