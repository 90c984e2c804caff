package fifteen.server.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One server's claim on a data folder. The system releases it however the process ends. */
final class FolderLock implements Closeable {
  /** Closing any second channel to a locked file would release this process's lock on it. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel channel;

  private FolderLock(Path folder, FileChannel channel) {
    this.folder = folder;
    this.channel = channel;
  }

  static Path fileIn(Path folder) {
    return folder.resolve("server.lock");
  }

  static synchronized FolderLock take(Path wanted) throws IOException {
    Path folder =
        (Files.isDirectory(wanted) ? wanted : Files.createDirectories(wanted)).toRealPath();
    if (!HELD.contains(folder)) {
      FileChannel channel =
          FileChannel.open(fileIn(folder), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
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

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      // The lock ends with the process.
    }
    HELD.remove(folder);
  }
}
