package fifteen.server.hub;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.hub.limits.AddressLimit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every open socket, and the ceilings on them. Past a ceiling, only the newcomer is refused. */
final class Clients {
  private static final int NEW_PER_MINUTE_FOR_EACH = 10;

  private final Limits limits;
  private final AddressLimit newSockets;
  private final Set<Client> open = new LinkedHashSet<>();
  private final Set<Client> counted = new HashSet<>();
  private final Map<String, Integer> byAddress = new HashMap<>();

  Clients(Limits limits) {
    this.limits = limits;
    newSockets =
        new AddressLimit(
            NEW_PER_MINUTE_FOR_EACH * limits.socketsPerAddress(), Reason.TOO_MANY_NEW_CONNECTIONS);
  }

  /** A socket that is refused is still listed, but not counted, until it has closed. */
  synchronized void add(Client client) {
    open.add(client);
    String address = client.visitor().address();
    if (limits.socketsPerAddress() > 0
        && byAddress.getOrDefault(address, 0) >= limits.socketsPerAddress()) {
      throw new Refusal(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_CONNECTIONS);
    }
    if (counted.size() >= limits.sockets()) {
      throw new Refusal(ErrorCode.SERVER_FULL, Reason.SERVER_FULL);
    }
    newSockets.take(address);
    counted.add(client);
    byAddress.merge(address, 1, Integer::sum);
  }

  synchronized void remove(Client client) {
    open.remove(client);
    if (counted.remove(client)) {
      byAddress.computeIfPresent(
          client.visitor().address(), (address, count) -> count == 1 ? null : count - 1);
    }
  }

  synchronized int size() {
    return counted.size();
  }

  synchronized List<Client> all() {
    return List.copyOf(open);
  }
}
