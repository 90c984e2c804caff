package fifteen.server.http.transport;

import java.net.InetAddress;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SocketChannel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.util.IO;

/** Keeps one address from using up the server's connections with ones that say nothing. */
final class ConnectionsPerAddress implements SelectorManager.AcceptListener {
  /** Besides its socket, a browser holds a few connections while it loads the page. */
  private static final int PER_SOCKET = 7;

  private final TrustedProxies proxies;
  private final Budget connections;
  private final Map<SelectableChannel, String> addresses = new ConcurrentHashMap<>();

  ConnectionsPerAddress(TrustedProxies proxies, int socketsPerAddress) {
    this.proxies = proxies;
    connections = new Budget(Long.MAX_VALUE, (long) socketsPerAddress * PER_SOCKET, 0);
  }

  /** A trusted proxy carries many visitors, and has no limit. */
  @Override
  public void onAccepting(SelectableChannel channel) {
    InetAddress peer = ((SocketChannel) channel).socket().getInetAddress();
    if (proxies.contains(peer)) {
      return;
    }
    String address = TrustedProxies.keyOf(peer);
    if (connections.tryTake(address, 1)) {
      addresses.put(channel, address);
    } else {
      IO.close(channel);
    }
  }

  @Override
  public void onAcceptFailed(SelectableChannel channel, Throwable cause) {
    onClosed(channel);
  }

  @Override
  public void onClosed(SelectableChannel channel) {
    String address = addresses.remove(channel);
    if (address != null) {
      connections.release(address, 1);
    }
  }
}
