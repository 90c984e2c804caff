package fifteen.server.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sqlite.SQLiteJDBCLoader;

/** One server's claim on a data folder. The system releases it however the process ends. */
final class FolderLock implements Closeable {
  private static final String NATIVE_FOLDER = "org.sqlite.tmpdir";

  /** Closing any second channel to a locked file would release this process's lock on it. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel channel;

  private FolderLock(Path folder, FileChannel channel) {
    this.folder = folder;
    this.channel = channel;
  }

  static synchronized FolderLock take(Path wanted) throws IOException {
    Path folder =
        (Files.isDirectory(wanted) ? wanted : Files.createDirectories(wanted)).toRealPath();
    if (!HELD.contains(folder)) {
      FileChannel channel =
          FileChannel.open(
              folder.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (channel.tryLock() != null) {
        HELD.add(folder);
        return new FolderLock(folder, channel);
      }
      channel.close();
    }
    throw new StoreException(
        "Another server is using the data folder "
            + folder
            + ". Stop it, or set another FIFTEEN_DATA.");
  }

  /**
   * The driver unpacks a library at each start and leaves it behind when killed. In a folder that
   * is ours alone the leftovers can be cleared. Where that fails, the driver's own choice still
   * serves.
   */
  void unpackSqliteHere() {
    if (System.getProperty(NATIVE_FOLDER) != null) {
      return;
    }
    try (Stream<Path> leftovers = Files.list(Files.createDirectories(folder.resolve("native")))) {
      for (Path leftover : leftovers.toList()) {
        Files.delete(leftover);
      }
      System.setProperty(NATIVE_FOLDER, folder.resolve("native").toString());
      SQLiteJDBCLoader.initialize();
    } catch (Exception e) {
      System.clearProperty(NATIVE_FOLDER);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
    HELD.remove(folder);
  }
}
