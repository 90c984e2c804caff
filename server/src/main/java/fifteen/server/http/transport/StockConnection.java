package fifteen.server.http.transport;

import fifteen.protocol.message.CloseCode;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.delivery.Frames;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** A socket on Jetty's API alone: the slower reference for {@link DirectEndPoint}. */
final class StockConnection implements Connection {
  private final Session session;
  private final AtomicInteger unsentBytes = new AtomicInteger();

  StockConnection(Session session) {
    this.session = session;
  }

  @Override
  public void send(Frames frames) {
    for (String text : frames.texts()) {
      if (unsentBytes.getAndAdd(text.length()) > Backlog.MAX_BYTES) {
        cut();
        return;
      }
      Runnable done = () -> unsentBytes.addAndGet(-text.length());
      session.sendText(text, Callback.from(done, failure -> done.run()));
    }
  }

  @Override
  public void ping(long payload) {
    session.sendPing(ByteBuffer.allocate(Long.BYTES).putLong(0, payload), Callback.NOOP);
  }

  @Override
  public void close(CloseCode why) {
    session.close(why.number(), null, Callback.NOOP);
  }

  @Override
  public void cut() {
    session.disconnect();
  }
}
