package fifteen.server.http.transport;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Scheduler;

/** A connector of {@link DirectEndPoint}s. Its selector reports how long each round took. */
final class DirectConnector extends ServerConnector {
  /** Waking for each message costs more than the message, so a round lasts at least this long. */
  private static final long ROUND_NANOS = Duration.ofMillis(2).toNanos();

  private final ReadingTurns turns = new ReadingTurns(System::nanoTime);
  private final BiConsumer<String, Runnable> reader;
  private final LongConsumer workedNanos;

  DirectConnector(
      Server server,
      ConnectionFactory protocol,
      boolean limitsAddresses,
      LongConsumer workedNanos) {
    super(server, 1, 1, protocol);
    reader = limitsAddresses ? turns::read : (address, read) -> read.run();
    this.workedNanos = workedNanos;
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    var endPoint = new DirectEndPoint(channel, selector, key, getScheduler(), reader);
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
      long worked = System.nanoTime() - wokeAt;
      // One address's flood is no overload, or it would have everyone refused a room.
      workedNanos.accept(worked - turns.floodedNanos());
      if (turns.anyWaiting()) {
        selector.wakeup();
      } else {
        LockSupport.parkNanos(ROUND_NANOS - worked);
      }
      int selected = super.select(selector);
      wokeAt = System.nanoTime();
      turns.beginRound();
      return selected;
    }
  }
}
