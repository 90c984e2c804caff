package fifteen.server.simulation;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import fifteen.server.hub.Faults;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** The hub logs a fault and carries on. Here it must fail the run. */
final class FaultLog extends AppenderBase<ILoggingEvent> implements AutoCloseable {
  private final Logger logger = (Logger) LoggerFactory.getLogger(Faults.class);
  private final Thread thread = Thread.currentThread();
  private final Consumer<Throwable> listener;

  FaultLog(Consumer<Throwable> listener) {
    this.listener = listener;
    start();
    logger.addAppender(this);
  }

  @Override
  protected void append(ILoggingEvent event) {
    if (Thread.currentThread().equals(thread)) {
      listener.accept(((ThrowableProxy) event.getThrowableProxy()).getThrowable());
    }
  }

  @Override
  public void close() {
    logger.detachAppender(this);
  }
}
