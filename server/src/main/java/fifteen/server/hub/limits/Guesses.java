package fifteen.server.hub.limits;

import fifteen.protocol.reason.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

/** The limits on wrong guesses. On several nodes, each counts the others' wrong guesses too. */
public final class Guesses {
  /** One wrong guess against the limit of that name. */
  public record Wrong(String limit, String address) {}

  private static final int MAX_UNSHARED = 2_000;

  private final Map<String, AddressLimit> limits = new ConcurrentHashMap<>();
  private final BlockingQueue<Wrong> unshared = new LinkedBlockingQueue<>(MAX_UNSHARED);

  public AddressLimit limit(String name, int perMinute, Reason tooMany) {
    var limit =
        new AddressLimit(perMinute, tooMany, address -> unshared.offer(new Wrong(name, address)));
    limits.put(name, limit);
    return limit;
  }

  /** Takes the oldest of those that other nodes have not been told of. */
  public List<Wrong> takeUnshared(int atMost) {
    var taken = new ArrayList<Wrong>();
    unshared.drainTo(taken, atMost);
    return taken;
  }

  public void countFromElsewhere(Wrong guess) {
    AddressLimit limit = limits.get(guess.limit);
    if (limit != null) {
      limit.overdraw(guess.address);
    }
  }
}
