package fifteen.server.http.transport;

import java.util.HashMap;
import java.util.Map;

/**
 * Shares a total among addresses. An address is given more only while it holds less than is still
 * free, so the more that it holds, the sooner it is refused.
 */
final class Budget {
  private final long maxEach;
  private final long assuredEach;
  private final Map<String, Long> held = new HashMap<>();
  private long free;

  /** An address that holds less than {@code assuredEach} is never refused. */
  Budget(long total, long maxEach, long assuredEach) {
    this.free = total;
    this.maxEach = maxEach;
    this.assuredEach = assuredEach;
  }

  synchronized boolean tryTake(String address, long amount) {
    long own = heldBy(address);
    if (own >= Math.min(maxEach, Math.max(free, assuredEach))) {
      return false;
    }
    held.put(address, own + amount);
    free -= amount;
    return true;
  }

  synchronized void release(String address, long amount) {
    held.computeIfPresent(address, (unused, own) -> own == amount ? null : own - amount);
    free += amount;
  }

  synchronized long heldBy(String address) {
    return held.getOrDefault(address, 0L);
  }
}
