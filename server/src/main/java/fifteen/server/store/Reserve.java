package fifteen.server.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.SplittableRandom;

/** A file that holds disk space, so that results can still be written when the disk is full. */
final class Reserve {
  /** Twice the log's usual limit, since its pages may first have to move into the database. */
  private static final long MAX_BYTES = 8 << 20;

  private static final int BLOCK_BYTES = 128 << 10;

  private final Path file;
  private boolean filled;

  Reserve(Path folder) {
    file = fileIn(folder);
  }

  static Path fileIn(Path folder) {
    return folder.resolve("reserve");
  }

  /** Takes the space, or as much of it as the disk has. Never more than an eighth of the disk. */
  void fill() {
    if (filled) {
      return;
    }
    try (OutputStream out =
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      long wanted = Math.min(MAX_BYTES, file.toFile().getTotalSpace() / 8);
      // A file system that compresses would keep no space for zeros.
      var block = new byte[BLOCK_BYTES];
      var random = new SplittableRandom();
      for (long size = Files.size(file); size < wanted; size += BLOCK_BYTES) {
        random.nextBytes(block);
        out.write(block, 0, (int) Math.min(BLOCK_BYTES, wanted - size));
      }
      filled = true;
    } catch (IOException e) {
      // The next commit tries for the rest.
    }
  }

  /** Frees the space. False if there was none. */
  boolean release() {
    filled = false;
    return file.toFile().length() > 0 && file.toFile().delete();
  }
}
