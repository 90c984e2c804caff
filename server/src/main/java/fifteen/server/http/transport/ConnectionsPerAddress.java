package fifteen.server.http.transport;

import java.net.InetAddress;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SocketChannel;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.util.IO;

/** Keeps one address from using up the server's connections with ones that say nothing. */
final class ConnectionsPerAddress implements SelectorManager.AcceptListener {
  /** Besides its socket, a browser holds a few connections while it loads the page. */
  private static final int PER_SOCKET = 7;

  private final TrustedProxies proxies;
  private final long max;
  private final Map<SelectableChannel, String> addresses = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  ConnectionsPerAddress(TrustedProxies proxies, int socketsPerAddress) {
    this.proxies = proxies;
    this.max = (long) socketsPerAddress * PER_SOCKET;
  }

  /** A trusted proxy carries many visitors, and has no limit. */
  @Override
  public synchronized void onAccepting(SelectableChannel channel) {
    InetAddress peer = ((SocketChannel) channel).socket().getInetAddress();
    if (max > 0 && !proxies.contains(peer)) {
      String address = TrustedProxies.keyOf(peer);
      addresses.put(channel, address);
      if (counts.merge(address, 1, Integer::sum) > max) {
        IO.close(channel);
      }
    }
  }

  @Override
  public void onAcceptFailed(SelectableChannel channel, Throwable cause) {
    onClosed(channel);
  }

  @Override
  public synchronized void onClosed(SelectableChannel channel) {
    String address = addresses.remove(channel);
    if (address != null) {
      counts.computeIfPresent(address, (unused, count) -> count == 1 ? null : count - 1);
    }
  }
}
