package fifteen.server.http;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * Jetty's connector, with our endpoints, and a selector that works in rounds and reports for how
 * long.
 */
final class Listener extends ServerConnector {
  /** A whole audience comes back at once after a restart. */
  private static final int ACCEPT_QUEUE = 4096;

  /**
   * Waking for every message costs more than the message, so the selector looks at most this often.
   */
  private static final long ROUND_NANOS = Duration.ofMillis(2).toNanos();

  private final ConnectionsPerAddress perAddress;
  private final LongConsumer workedNanos;

  Listener(
      Server server,
      HttpConfiguration http,
      Site site,
      ConnectionsPerAddress perAddress,
      LongConsumer workedNanos) {
    super(server, 1, 1, new HttpConnectionFactory(http));
    this.perAddress = perAddress;
    this.workedNanos = workedNanos;
    setHost(site.host());
    setPort(site.port());
    setAcceptQueueSize(ACCEPT_QUEUE);
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    var endPoint = new DirectEndPoint(channel, selector, key, getScheduler());
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }

  @Override
  protected SelectorManager newSelectorManager(
      Executor executor, Scheduler scheduler, int selectors) {
    return new ServerConnectorManager(executor, scheduler, selectors) {
      @Override
      protected ManagedSelector newSelector(int id) {
        return new TimedSelector(this, id);
      }

      @Override
      protected void endPointOpened(EndPoint endPoint) {
        super.endPointOpened(endPoint);
        if (!perAddress.opened(endPoint)) {
          endPoint.close();
        }
      }

      @Override
      protected void endPointClosed(EndPoint endPoint) {
        perAddress.closed(endPoint);
        super.endPointClosed(endPoint);
      }
    };
  }

  private final class TimedSelector extends ManagedSelector {
    private long wokeAt = System.nanoTime();

    TimedSelector(SelectorManager manager, int id) {
      super(manager, id);
    }

    @Override
    protected int select(Selector selector) throws IOException {
      long worked = System.nanoTime() - wokeAt;
      workedNanos.accept(worked);
      LockSupport.parkNanos(ROUND_NANOS - worked);
      int selected = super.select(selector);
      wokeAt = System.nanoTime();
      return selected;
    }
  }
}
