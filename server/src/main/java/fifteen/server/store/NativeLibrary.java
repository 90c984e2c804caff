package fifteen.server.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Keeps SQLite's native library in the data folder. Left to itself, the driver unpacks a new copy
 * at each start: that fails on a full disk, and each kill leaves one behind.
 */
final class NativeLibrary {
  private static final String DRIVER_LOOKS_IN = "org.sqlite.lib.path";

  private NativeLibrary() {}

  /** Where the copy cannot be made or run, the driver falls back on the temporary folder. */
  static void keepIn(Path data, boolean mayWrite) {
    String name = LibraryLoaderUtil.getNativeLibName();
    Path folder = data.resolve("native").toAbsolutePath();
    Path copy = folder.resolve(name);
    try (InputStream packed =
        LibraryLoaderUtil.class.getResourceAsStream(
            LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
      if (packed == null) {
        return;
      }
      byte[] library = packed.readAllBytes();
      if (!Files.isRegularFile(copy) || !Arrays.equals(Files.readAllBytes(copy), library)) {
        if (!mayWrite) {
          return;
        }
        empty(Files.createDirectories(folder));
        Files.write(copy, library);
      }
      System.getProperties().putIfAbsent(DRIVER_LOOKS_IN, folder.toString());
    } catch (IOException e) {
      // The first write to the database will say what is wrong with the disk.
    }
  }

  private static void empty(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
  }
}
