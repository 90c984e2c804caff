package fifteen.server.http;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Scheduler;

/** Jetty's connector, with our endpoints, and a selector that reports how long it works. */
final class Listener extends ServerConnector {
  /** A whole audience comes back at once after a restart. */
  private static final int ACCEPT_QUEUE = 4096;

  private final LongConsumer workedNanos;

  Listener(Server server, HttpConfiguration http, Site site, LongConsumer workedNanos) {
    super(server, 1, 1, new HttpConnectionFactory(http));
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
    };
  }

  private final class TimedSelector extends ManagedSelector {
    private long wokeAt = System.nanoTime();

    TimedSelector(SelectorManager manager, int id) {
      super(manager, id);
    }

    @Override
    protected int select(Selector selector) throws IOException {
      workedNanos.accept(System.nanoTime() - wokeAt);
      int selected = super.select(selector);
      wokeAt = System.nanoTime();
      return selected;
    }
  }
}
