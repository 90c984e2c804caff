package fifteen.server.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A seat's token, on disk so that the same command finds the seat again after a closed terminal.
 * The file is locked while in use: a second terminal is a second player. If the file cannot be
 * written, the token lasts as long as the program.
 */
final class SavedSeat implements AutoCloseable {
  private static final String VERSION = "1 ";
  private static final int LONGEST_FILE = 1024;
  private static final int SEATS_IN_ONE_ROOM = 16;
  private static final Duration KEPT = Duration.ofDays(2);

  private final @Nullable FileChannel file;
  private @Nullable String token;

  private SavedSeat(@Nullable FileChannel file, @Nullable String token) {
    this.file = file;
    this.token = token;
  }

  static SavedSeat inMemory() {
    return new SavedSeat(null, null);
  }

  /** The first seat that was saved under {@code identity} and is not in use, or a new one. */
  static SavedSeat claim(Path folder, String identity) {
    try {
      prepare(folder);
      for (Path seat : savedOnesFirst(folder, identity)) {
        FileChannel file = FileChannel.open(seat, CREATE, READ, WRITE);
        if (file.tryLock() != null) {
          return new SavedSeat(file, read(file));
        }
        file.close();
      }
      return inMemory();
    } catch (IOException e) {
      return inMemory();
    }
  }

  Optional<String> token() {
    return Optional.ofNullable(token);
  }

  boolean outlivesTheProgram() {
    return file != null && token != null;
  }

  /** Null forgets the seat. */
  void save(@Nullable String newToken) {
    token = newToken;
    try {
      if (file != null) {
        file.truncate(0).write(UTF_8.encode(newToken == null ? "" : VERSION + newToken));
      }
    } catch (IOException e) {
      // The seat is still held in memory, which covers everything but a new start.
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private static List<Path> savedOnesFirst(Path folder, String identity) {
    return IntStream.range(0, SEATS_IN_ONE_ROOM)
        .mapToObj(seat -> UUID.nameUUIDFromBytes((seat + identity).getBytes(UTF_8)))
        .map(name -> folder.resolve(name.toString()))
        .sorted(Comparator.comparing(file -> file.toFile().length() == 0))
        .toList();
  }

  private static @Nullable String read(FileChannel file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(LONGEST_FILE);
    file.read(bytes);
    String text = UTF_8.decode(bytes.flip()).toString();
    return text.startsWith(VERSION) ? text.substring(VERSION.length()) : null;
  }

  /** Makes the folder, readable by its owner only, and deletes expired seats. */
  private static void prepare(Path folder) throws IOException {
    Files.createDirectories(folder);
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
    Instant lapsed = Instant.now().minus(KEPT);
    try (Stream<Path> seats = Files.list(folder)) {
      for (Path seat : seats.toList()) {
        if (Files.getLastModifiedTime(seat).toInstant().isBefore(lapsed)) {
          Files.deleteIfExists(seat);
        }
      }
    }
  }
}
