package fifteen.server.solver.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.puzzle.Notation;
import fifteen.server.solver.core.Grid;
import fifteen.server.solver.core.MutableBoard;
import fifteen.server.solver.core.Throttle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Uses the tables of a 3x3, which are stored in the same way and built at once. */
class StoredTablesTest {
  private static final Throttle NO_BUILDING =
      () -> {
        throw new CancellationException();
      };

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  @Test
  void aSecondRunReadsWhatTheFirstBuilt() throws IOException {
    assertThat(open(folder).ifBuilt()).isEmpty();
    assertThat(files()).isEmpty();
    assertSound(open(folder).get(Throttle.NONE));

    assertSound(open(folder).ifBuilt().orElseThrow());
    assertSound(open(folder).get(NO_BUILDING));
    assertThat(files()).hasSize(2);
    assertThat(warnings).isEmpty();
  }

  static Stream<UnaryOperator<byte[]>> damage() {
    return Stream.of(
        bytes -> new byte[0],
        bytes -> new byte[bytes.length],
        bytes -> Arrays.copyOf(bytes, bytes.length - 1),
        bytes -> {
          bytes[bytes.length / 2] ^= 1;
          return bytes;
        });
  }

  @ParameterizedTest
  @MethodSource("damage")
  void aDamagedFileIsBuiltAgain(UnaryOperator<byte[]> damage) throws IOException {
    open(folder).get(Throttle.NONE);
    Path file = files().get(0);
    byte[] sound = Files.readAllBytes(file);
    Files.write(file, damage.apply(sound.clone()));

    assertThat(open(folder).ifBuilt()).isEmpty();
    assertSound(open(folder).get(Throttle.NONE));
    assertThat(file).hasBinaryContent(sound);
  }

  @Test
  void oneGroupsTableIsNotTakenForAnothers() throws IOException {
    open(folder).get(Throttle.NONE);
    Files.write(files().get(0), Files.readAllBytes(files().get(1)));
    assertThat(open(folder).ifBuilt()).isEmpty();
  }

  @Test
  void aFolderThatCannotBeWrittenCostsOnlyAWarning() throws IOException {
    Path blocked = Files.createFile(folder.resolve("a-file")).resolve("solver");
    assertSound(open(blocked).get(Throttle.NONE));
    assertThat(warnings).isNotEmpty().allMatch(warning -> warning.contains(blocked.toString()));
  }

  @Test
  void anAbandonedBuildLeavesNothingAndCanBeBegunAgain() throws IOException {
    StoredTables tables = open(folder);
    assertThatThrownBy(() -> tables.get(NO_BUILDING)).isInstanceOf(CancellationException.class);
    assertThat(tables.isBuilding()).isFalse();
    assertThat(files()).isEmpty();
    assertSound(tables.get(Throttle.NONE));
  }

  @Test
  void aCrashsLeftoversAreSweptButAnotherWritersAreNot() throws IOException {
    Path old = Files.createFile(folder.resolve("old.part"));
    Files.setLastModifiedTime(old, FileTime.fromMillis(0));
    Path fresh = Files.createFile(folder.resolve("fresh.part"));
    open(folder).get(Throttle.NONE);
    assertThat(files()).contains(fresh).doesNotContain(old);
  }

  private StoredTables open(Path where) {
    return new StoredTables(where, () -> Partition.small(new Grid(3, 3)), warnings::add);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static void assertSound(Tables tables) {
    var hardest = new MutableBoard(Notation.board("8 6 7/2 5 4/3 0 1"));
    assertThat(tables.search(hardest, Throttle.NONE).run(100_000).orElseThrow()).hasSize(31);
  }
}
