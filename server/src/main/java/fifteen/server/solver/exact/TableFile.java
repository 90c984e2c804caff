package fifteen.server.solver.exact;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32C;

/**
 * One table on disk: its words, then their checksum, all as little-endian longs. The name holds the
 * format's version and the group, and the checksum covers the name.
 */
final class TableFile {
  private static final int VERSION = 1;
  private static final int CHUNK_WORDS = 1 << 13;

  /** An unfinished file this old was left by a crash, not by a writer still at work. */
  private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

  private final Path folder;
  private final String name;
  private final int words;

  TableFile(Path folder, Pattern pattern) {
    this.folder = folder;
    this.name = "pattern-v%s-%04x.bin".formatted(VERSION, pattern.cover());
    this.words = pattern.tableWords();
  }

  /** The table, mapped so that it takes no heap, or empty if it is missing or damaged. */
  Optional<LongBuffer> read() {
    int bytes = words * Long.BYTES;
    try (var channel = FileChannel.open(folder.resolve(name))) {
      if (channel.size() != bytes + Long.BYTES) {
        return Optional.empty();
      }
      ByteBuffer mapped = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
      CRC32C checksum = newChecksum();
      checksum.update(mapped.slice(0, bytes));
      LongBuffer table = mapped.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
      return table.get(words) == checksum.getValue() ? Optional.of(table) : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** Replaces the file in one step. It is not synced: the checksum catches a lost write. */
  void write(long[] table) throws IOException {
    Files.createDirectories(folder);
    deleteAbandoned();
    Path part = folder.resolve(UUID.randomUUID() + ".part");
    try {
      try (var out = Files.newOutputStream(part, CREATE_NEW, WRITE)) {
        CRC32C checksum = newChecksum();
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_WORDS * Long.BYTES);
        chunk.order(ByteOrder.LITTLE_ENDIAN);
        for (int start = 0; start < words; start += CHUNK_WORDS) {
          int count = Math.min(CHUNK_WORDS, words - start);
          chunk.asLongBuffer().put(table, start, count);
          checksum.update(chunk.array(), 0, count * Long.BYTES);
          out.write(chunk.array(), 0, count * Long.BYTES);
        }
        out.write(chunk.putLong(0, checksum.getValue()).array(), 0, Long.BYTES);
      }
      Files.move(part, folder.resolve(name), ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }

  private CRC32C newChecksum() {
    var checksum = new CRC32C();
    name.chars().forEach(checksum::update);
    return checksum;
  }

  private void deleteAbandoned() throws IOException {
    Instant cutoff = Instant.now().minus(ABANDONED_AFTER);
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, "*.part")) {
      for (Path part : parts) {
        if (Instant.ofEpochMilli(part.toFile().lastModified()).isBefore(cutoff)) {
          Files.deleteIfExists(part);
        }
      }
    }
  }
}
