package fifteen.server.review;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A bounded queue in which addresses take turns, each with a bounded share. Not thread-safe. */
final class FairQueue<T> {
  static final int CAPACITY = 128;
  static final int SHARE = 16;

  private final Reason tooMany;

  /** In the order of their next turns. An address with nothing waiting has no entry. */
  private final Map<String, Queue<T>> byAddress = new LinkedHashMap<>();

  private int size;

  FairQueue(Reason tooMany) {
    this.tooMany = tooMany;
  }

  /** False if the queue is full. Throws a {@link Refusal} if only the address's share is. */
  boolean offer(String address, T item) {
    Queue<T> waiting = byAddress.get(address);
    if (waiting != null && waiting.size() >= SHARE) {
      throw new Refusal(ErrorCode.RATE_LIMITED, tooMany);
    }
    if (size >= CAPACITY) {
      return false;
    }
    add(address, item);
    return true;
  }

  /** Ignores the bounds. */
  void add(String address, T item) {
    byAddress.computeIfAbsent(address, unused -> new ArrayDeque<>()).add(item);
    size++;
  }

  @Nullable T poll() {
    if (isEmpty()) {
      return null;
    }
    String address = byAddress.keySet().iterator().next();
    Queue<T> waiting = Objects.requireNonNull(byAddress.remove(address));
    if (waiting.size() > 1) {
      byAddress.put(address, waiting);
    }
    size--;
    return waiting.remove();
  }

  boolean isEmpty() {
    return size == 0;
  }
}
