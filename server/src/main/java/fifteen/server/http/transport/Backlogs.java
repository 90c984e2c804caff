package fifteen.server.http.transport;

import static java.util.Comparator.comparingLong;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;

/**
 * Bounds what all sockets together have yet to take. Past the bound it cuts the longest backlog of
 * the address that has the most waiting, whoever's write it was that passed it.
 */
final class Backlogs {
  /** One socket. Only {@link Backlogs} touches its fields. */
  static final class Reader {
    private final String address;
    private final Runnable cut;
    private long bytes;
    private boolean dropped;

    Reader(String address, Runnable cut) {
      this.address = address;
      this.cut = cut;
    }
  }

  private final long maxBytes;
  private final Executor cutter;
  private final Set<Reader> behind = new HashSet<>();
  private final Map<String, Long> bytesByAddress = new HashMap<>();
  private long bytes;

  /** Cuts run on {@code cutter}, because callers hold their own socket's lock. */
  Backlogs(long maxBytes, Executor cutter) {
    this.maxBytes = maxBytes;
    this.cutter = cutter;
  }

  synchronized void update(Reader reader, long waitingBytes) {
    if (!reader.dropped) {
      count(reader, waitingBytes);
    }
    while (bytes > maxBytes) {
      Reader worst =
          Collections.max(
              behind,
              comparingLong((Reader one) -> bytesByAddress.getOrDefault(one.address, 0L))
                  .thenComparingLong(one -> one.bytes));
      count(worst, 0);
      worst.dropped = true;
      cutter.execute(worst.cut);
    }
  }

  private void count(Reader reader, long waitingBytes) {
    long change = waitingBytes - reader.bytes;
    reader.bytes = waitingBytes;
    bytes += change;
    if (bytesByAddress.merge(reader.address, change, Long::sum) == 0) {
      bytesByAddress.remove(reader.address);
    }
    if (waitingBytes == 0) {
      behind.remove(reader);
    } else {
      behind.add(reader);
    }
  }
}
