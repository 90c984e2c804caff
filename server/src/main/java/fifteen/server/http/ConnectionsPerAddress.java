package fifteen.server.http;

import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.io.EndPoint;

/** Keeps one address from using up the server's connections with ones that say nothing. */
final class ConnectionsPerAddress {
  /** Besides its socket, a browser holds a few connections while it loads the page. */
  private static final int PER_SOCKET = 7;

  private final Forwarding forwarding;
  private final long most;
  private final Map<EndPoint, String> addresses = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  ConnectionsPerAddress(Forwarding forwarding, int socketsPerAddress) {
    this.forwarding = forwarding;
    this.most = (long) socketsPerAddress * PER_SOCKET;
  }

  /** False if its address has too many. A trusted proxy speaks for many, and has no limit. */
  synchronized boolean opened(EndPoint connection) {
    if (most == 0
        || !(connection.getRemoteSocketAddress() instanceof InetSocketAddress peer)
        || forwarding.isTrusted(peer.getAddress())) {
      return true;
    }
    String address = Forwarding.keyOf(peer.getAddress());
    addresses.put(connection, address);
    return counts.merge(address, 1, Integer::sum) <= most;
  }

  synchronized void closed(EndPoint connection) {
    String address = addresses.remove(connection);
    if (address != null) {
      counts.computeIfPresent(address, (unused, count) -> count == 1 ? null : count - 1);
    }
  }
}
