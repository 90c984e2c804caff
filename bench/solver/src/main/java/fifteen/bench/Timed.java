package fifteen.bench;

import java.time.Duration;
import java.util.function.Supplier;

/**
 * A result and what it cost.
 *
 * @param cpuSeconds of the whole process, so the compiler's and the collector's work counts too
 */
record Timed<T>(T result, double seconds, double cpuSeconds) {
  static <T> Timed<T> of(Supplier<T> work) {
    long cpuBefore = cpuNanos();
    long before = System.nanoTime();
    T result = work.get();
    return new Timed<>(result, (System.nanoTime() - before) / 1e9, (cpuNanos() - cpuBefore) / 1e9);
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().map(Duration::toNanos).orElseThrow();
  }
}
