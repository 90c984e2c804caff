package fifteen.server.store;

import static fifteen.server.store.Samples.count;
import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.open;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.record;
import static fifteen.server.store.Samples.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.server.store.WriteQueue.Kind;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;

class FullDiskTest {
  private static final int PAGE = 4096;

  /** SQLite's own limit on pages stands for a disk that holds the database and the reserve. */
  @Test
  void onlyResultsUseTheReserve(@TempDir Path data) throws IOException {
    open(data).close();
    Path reserve = Reserve.fileIn(data);
    long reserved = Files.size(reserve);
    long disk = Files.size(Database.fileIn(data)) + reserved;
    Consumer<Handle> write =
        db -> {
          db.execute("PRAGMA max_page_count = " + (disk - reserve.toFile().length()) / PAGE);
          db.execute("INSERT INTO scripts VALUES (hex(randomblob(8)), zeroblob(100000))");
        };
    var meters = new SimpleMeterRegistry();
    try (var readers = new SqliteReaders(Database.fileIn(data));
        var queue =
            new WriteQueue(
                new SqliteWriter(data, null, readers, db -> {}),
                new WriteFailures(data.toString(), meters))) {
      Consumer<Handle> tooLarge =
          write.andThen(db -> db.execute("INSERT INTO scripts VALUES ('', zeroblob(?))", disk));
      var outcomes =
          List.of(
              queue.run(Kind.UPDATE, write),
              queue.run(Kind.RESULT, write),
              queue.run(Kind.UPDATE, write),
              queue.run(Kind.RESULT, tooLarge),
              queue.run(Kind.RESULT, write));
      assertThat(outcomes)
          .map(CompletableFuture::join)
          .containsExactly(false, true, false, false, true);
      assertThat(reserve).hasSize(reserved);
      assertThat(count(data, "scripts")).isEqualTo(2);
      assertThat(meters.counter("fifteen.store.failed.writes", "cause", "disk_full").count())
          .isEqualTo(3);
    }
  }

  /** Fills a file system of its own: {@code mount -t tmpfs -o size=8m tmpfs "$SMALL_DISK"}. */
  @Test
  @EnabledIfEnvironmentVariable(named = "SMALL_DISK", matches = ".+")
  void aDiskThatIsReallyFull(@TempDir(factory = OnSmallDisk.class) Path data) throws IOException {
    Path filler = data.resolve("filler");
    int kept = 0;
    try (Store store = open(data)) {
      store.save(whole(1, "A", racing())).join();
      fill(filler);
      assertThat(store.save(whole(1, "B", racing())).join()).isFalse();
      while (store.save(whole(2 + kept, "A", racing(), record("r" + kept, 2_000))).join()) {
        assertThat(store.race("r" + kept)).isPresent();
        fill(filler);
        assertThat(store.save(whole(2, "B", racing())).join()).isFalse();
        kept++;
      }
      assertThat(kept).isGreaterThan(50);
    }
    fill(filler);
    try (Store store = open(data)) {
      assertThat(store.missedResults()).isTrue();
      assertThat(store.rooms()).hasSize(1);
      assertThat(store.race("r" + (kept - 1))).isPresent();
      Files.delete(filler);
      assertThat(store.save(whole(1, "A", idle(), record("late", 5))).join()).isTrue();
      assertThat(Files.size(Reserve.fileIn(data))).isGreaterThan(500_000);
    }
    try (Store store = open(data)) {
      assertThat(store.missedResults()).isFalse();
    }
  }

  static final class OnSmallDisk implements TempDirFactory {
    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test)
        throws IOException {
      return Files.createTempDirectory(Path.of(System.getenv("SMALL_DISK")), "data");
    }
  }

  private static void fill(Path filler) {
    assertThatThrownBy(
            () -> {
              try (OutputStream out =
                  Files.newOutputStream(
                      filler, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                for (int i = 0; i < 20_000; i++) {
                  out.write(new byte[PAGE]);
                }
              }
            })
        .hasMessageContaining("No space left");
  }
}
