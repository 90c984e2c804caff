package fifteen.server.http;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.http.transport.Received;
import fifteen.server.store.Store;
import fifteen.server.store.StoredRace;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Finds stored races. Parsing a long one takes seconds, so that has a thread of its own. */
final class Records implements AutoCloseable {
  private final Store store;
  private final Map<String, CompletableFuture<?>> lastJobs = new HashMap<>();
  private final ExecutorService parser =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "records"));

  Records(Store store) {
    this.store = store;
  }

  /** The race that the path's {@code id} names. */
  StoredRace find(Context ctx) {
    return store
        .race(ctx.pathParam("id"))
        .orElseThrow(() -> new Refusal(ErrorCode.NO_SUCH_RACE, Reason.NO_SUCH_RACE));
  }

  /**
   * Runs {@code job} on that thread, and counts its time against the sender. An address's jobs join
   * the line one at a time, so addresses take turns. Each is a request in flight, and those are
   * bounded.
   */
  synchronized <T> CompletableFuture<T> parse(Context ctx, Supplier<CompletableFuture<T>> job) {
    Received sender = Received.of(ctx);
    CompletableFuture<T> result =
        lastJobs
            .getOrDefault(sender.address(), CompletableFuture.completedFuture(null))
            .handleAsync((value, failure) -> job, sender.queue())
            .thenComposeAsync(sender.queue()::timed, parser);
    lastJobs.put(sender.address(), result);
    return result.whenComplete((value, failure) -> forget(sender.address(), result));
  }

  private synchronized void forget(String address, CompletableFuture<?> job) {
    lastJobs.remove(address, job);
  }

  @Override
  public void close() {
    parser.shutdownNow();
  }
}
