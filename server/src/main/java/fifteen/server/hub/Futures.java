package fifteen.server.hub;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** What {@link CompletableFuture} lacks. */
public final class Futures {
  private Futures() {}

  /** Every value, in order. It fails if one of them does. */
  public static <T> CompletableFuture<List<T>> all(List<CompletableFuture<T>> futures) {
    return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new))
        .thenApply(done -> futures.stream().map(CompletableFuture::join).toList());
  }

  /** What {@code start} gives, or a future that has failed with what it throws. */
  public static <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> start) {
    return CompletableFuture.completedFuture(start).thenCompose(Supplier::get);
  }

  /** A failure as it was thrown, without the wrapper that a later stage adds. */
  public static Throwable cause(Throwable failure) {
    return failure instanceof CompletionException
        ? Objects.requireNonNullElse(failure.getCause(), failure)
        : failure;
  }
}
