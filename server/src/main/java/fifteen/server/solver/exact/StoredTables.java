package fifteen.server.solver.exact;

import fifteen.server.solver.core.Throttle;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The large tables for 4x4, which take seconds to build and so are kept in a folder. */
public final class StoredTables {
  private final Path folder;
  private final Supplier<List<Pattern>> partition;
  private final Consumer<String> warnings;
  private @Nullable Tables tables;
  private boolean lookedInFolder;
  private volatile boolean building;

  public StoredTables(Path folder, Consumer<String> warnings) {
    this(folder, Partition::large, warnings);
  }

  /** The one that {@link Tables#deepSearch} needs besides. */
  public static StoredTables regrouped(Path folder, Consumer<String> warnings) {
    return new StoredTables(folder, Partition::regrouped, warnings);
  }

  StoredTables(Path folder, Supplier<List<Pattern>> partition, Consumer<String> warnings) {
    this.folder = folder;
    this.partition = partition;
    this.warnings = warnings;
  }

  /** The tables, unless they would have to be built. A build's own checkpoints may call this. */
  public synchronized Optional<Tables> ifBuilt() {
    if (tables == null && !lookedInFolder) {
      lookedInFolder = true;
      List<Pattern> patterns = partition.get();
      List<PatternTable> sound = patterns.stream().flatMap(p -> read(p).stream()).toList();
      tables = sound.size() == patterns.size() ? new Tables(sound) : null;
    }
    return Optional.ofNullable(tables);
  }

  /** The tables, after building any that are missing or damaged. */
  public synchronized Tables get(Throttle throttle) {
    if (tables == null) {
      building = true;
      try {
        List<PatternTable> groups = new ArrayList<>();
        for (Pattern pattern : partition.get()) {
          groups.add(read(pattern).orElseGet(() -> build(pattern, throttle)));
        }
        tables = new Tables(groups);
      } finally {
        building = false;
      }
    }
    return tables;
  }

  public boolean isBuilding() {
    return building;
  }

  private Optional<PatternTable> read(Pattern pattern) {
    return new TableFile(folder, pattern).read().map(bits -> new PatternTable(pattern, bits));
  }

  private PatternTable build(Pattern pattern, Throttle throttle) {
    long[] words = TableBuilder.build(pattern, throttle);
    try {
      new TableFile(folder, pattern).write(words);
    } catch (IOException e) {
      warnings.accept(
          "A solver table cannot be saved in %s, so it is kept in memory: %s"
              .formatted(folder, e.getMessage()));
    }
    return read(pattern).orElseGet(() -> new PatternTable(pattern, LongBuffer.wrap(words)));
  }
}
