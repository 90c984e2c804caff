package fifteen.server.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Remembers across a restart that the database lacks a result which players were told. The mark is
 * the name of an empty file, since renaming works on a full disk.
 */
final class MissedResults {
  private static final Logger LOG = LoggerFactory.getLogger(MissedResults.class);

  /** Less than the time after which a room announces a result without waiting for the disk. */
  private static final int OVERDUE_SECONDS = 3;

  private static final int MAX_UNDELETED = 10_000;

  private final Path folder;

  /** For each room that is behind, the revision that the database must reach. */
  private final Map<String, Long> behind = new HashMap<>();

  /** Rooms that were behind when they lapsed, and could not be deleted. */
  private final Set<String> undeleted = new HashSet<>();

  /** With more such rooms than are remembered, the mark stays until the next start. */
  private boolean lostCount;

  MissedResults(Path folder) {
    this.folder = folder;
  }

  /** The file under its two names. Either one shows that the folder has held a database. */
  static List<Path> filesIn(Path folder) {
    return List.of(folder.resolve("results.kept"), folder.resolve("results.missed"));
  }

  boolean isMarked() {
    return Files.exists(file(true));
  }

  /** Makes the file if there is none. */
  synchronized void prepare() {
    setMark(isMarked() || isBehind());
  }

  /** After a start with the mark, any room with a running race may be the one that is behind. */
  synchronized void suspect(List<String> codes) {
    codes.forEach(code -> behind.putIfAbsent(code, Long.MIN_VALUE));
    setMark(isBehind());
  }

  /** Completes as {@code write} does, once the mark is up to date. */
  CompletableFuture<Boolean> track(Update update, CompletableFuture<Boolean> write) {
    String code = update.code();
    long revision = update.update().revision();
    boolean hasResult = update.hasResult();
    Function<Boolean, Boolean> settle =
        kept -> {
          if (kept) {
            reached(code, revision);
          } else if (hasResult) {
            missed(code, revision);
          }
          return kept;
        };
    if (!hasResult) {
      return write.thenApply(settle);
    }
    if (write.isDone()) {
      // The caller must not wait for the disk.
      return write.thenApplyAsync(settle);
    }
    var unused =
        write
            .copy()
            .orTimeout(OVERDUE_SECONDS, TimeUnit.SECONDS)
            .exceptionallyAsync(late -> overdue(code, revision, write));
    return write.thenApply(settle);
  }

  synchronized void deleted(String code, boolean gone) {
    if (gone) {
      reached(code, Long.MAX_VALUE);
    } else if (behind.containsKey(code) && behind.size() > MAX_UNDELETED) {
      behind.remove(code);
      lostCount = true;
    } else if (behind.containsKey(code)) {
      undeleted.add(code);
    }
  }

  /** The rooms to delete again, each handed out once. */
  synchronized List<String> takeUndeleted() {
    List<String> codes = List.copyOf(undeleted);
    undeleted.clear();
    return codes;
  }

  private synchronized boolean overdue(String code, long revision, CompletableFuture<?> write) {
    if (!write.isDone()) {
      missed(code, revision);
    }
    return false;
  }

  private synchronized void missed(String code, long revision) {
    behind.merge(code, revision, Math::max);
    setMark(true);
  }

  private synchronized void reached(String code, long revision) {
    Long needed = behind.get(code);
    if (needed != null && revision >= needed) {
      behind.remove(code);
      setMark(isBehind());
    }
  }

  private boolean isBehind() {
    return lostCount || !behind.isEmpty();
  }

  private void setMark(boolean marked) {
    try {
      if (Files.exists(file(!marked))) {
        Files.move(file(!marked), file(marked), StandardCopyOption.ATOMIC_MOVE);
      } else if (Files.exists(file(marked)) || Database.fileIn(folder).toFile().length() == 0) {
        return;
      } else {
        Files.createFile(file(marked));
      }
      try (FileChannel names = FileChannel.open(folder)) {
        names.force(true);
      }
    } catch (IOException e) {
      LOG.debug("Marking the data folder failed", e);
    }
  }

  private Path file(boolean marked) {
    return filesIn(folder).get(marked ? 1 : 0);
  }
}
