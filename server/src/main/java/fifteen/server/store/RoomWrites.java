package fifteen.server.store;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps each room's writes in order, and a large one out of the other rooms' way. A large update is
 * encoded on a thread of its own and queued a part at a time. Only its own room waits for it.
 */
final class RoomWrites implements AutoCloseable {
  /** The room's next write may be queued once {@code clear} is done. */
  private record Line(CompletableFuture<?> clear, int length) {
    static final Line EMPTY = new Line(CompletableFuture.completedFuture(true), 0);
  }

  private static final Logger LOG = LoggerFactory.getLogger(RoomWrites.class);
  private static final int PACKERS = 16;
  private static final int MAX_LINE = 1_000;
  private static final int CLOSE_WAIT_SECONDS = 4;

  private final WriteQueue queue;
  private final Map<String, Line> lines = new ConcurrentHashMap<>();

  /** Each room has at most one task here. */
  private final ThreadPoolExecutor packers =
      new ThreadPoolExecutor(
          PACKERS, PACKERS, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), RoomWrites::packer);

  RoomWrites(WriteQueue queue) {
    this.queue = queue;
    packers.allowCoreThreadTimeOut(true);
  }

  CompletableFuture<Boolean> save(Update update, Fence fence) {
    return update.isLarge()
        ? inTurn(
            update.code(),
            true,
            () -> CompletableFuture.supplyAsync(() -> writeInParts(update, fence), packers))
        : inTurn(
            update.code(),
            false,
            () ->
                queue.submit(
                    update.kind(),
                    fence.guard(db -> update.pack(part -> part.accept(db)).apply(db))));
  }

  CompletableFuture<Boolean> delete(String code, WriteQueue.Write delete) {
    return inTurn(code, false, () -> queue.submit(WriteQueue.Kind.CLEANUP, delete));
  }

  /** Gives large writes a little time to finish. */
  @Override
  public void close() {
    CompletableFuture.allOf(
            lines.values().stream().map(Line::clear).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, CLOSE_WAIT_SECONDS, TimeUnit.SECONDS)
        .join();
  }

  private CompletableFuture<Boolean> inTurn(
      String code, boolean large, Supplier<CompletableFuture<Boolean>> write) {
    Line before = lines.getOrDefault(code, Line.EMPTY);
    if (before.length == 0 && !large) {
      return write.get();
    }
    if (before.length >= MAX_LINE) {
      return queue.refuse();
    }
    // A small write clears the way as soon as it is queued, a large one once it is written.
    var queued = new CompletableFuture<Boolean>();
    CompletableFuture<Boolean> outcome =
        before.clear.thenCompose(
            done -> {
              CompletableFuture<Boolean> written = write.get();
              queued.complete(true);
              return written;
            });
    var line = new Line(large ? outcome : queued, before.length + 1);
    lines.put(code, line);
    var unused = line.clear.thenRun(() -> lines.remove(code, line));
    return outcome;
  }

  private boolean writeInParts(Update update, Fence fence) {
    WriteQueue.Kind kind = update.kind();
    try {
      Writer writer = part -> queue.await(kind, fence.run(part));
      if (queue.submit(kind, fence.guard(update.pack(writer))).join()) {
        return true;
      }
    } catch (RuntimeException e) {
      // The queue has logged and counted a part that failed.
      if (StoreException.causes(e).noneMatch(StoreException.class::isInstance)) {
        LOG.error("A room could not be encoded", e);
      }
    }
    var unused = queue.submit(WriteQueue.Kind.CLEANUP, fence.run(update::discard));
    return false;
  }

  @SuppressWarnings("ThreadPriorityCheck") // On one core, races come first.
  private static Thread packer(Runnable work) {
    var thread = new Thread(work, "store-packer");
    thread.setDaemon(true);
    thread.setPriority(Thread.MIN_PRIORITY);
    return thread;
  }
}
