package fifteen.server.http.transport;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.Codec;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;

/**
 * Counts a request against its address, reads its body without holding a thread, and routes it on
 * that address's queue.
 */
final class RequestLimiter extends Handler.Wrapper {
  private static final int REQUESTS_PER_SOCKET = 2;

  /** About the most that a waiting request holds: its headers, its body and Jetty's state. */
  private static final int REQUEST_BYTES = 32 << 10;

  /** What one browser has open at once. */
  private static final int ASSURED_REQUESTS = 6;

  /** Enough time on the threads for a school to load the page at once. */
  private static final Duration ALLOWANCE = Duration.ofSeconds(10);

  private static final int REFUSAL_DELAY_SECONDS = 4;
  private static final int MAX_ADDRESSES = 5_000;

  private final TrustedProxies proxies;
  private final Transport.NodeRequests fromNodes;
  private final boolean limited;
  private final Budget inFlight;
  private final Cache<String, AddressQueue> queues =
      Caffeine.newBuilder()
          .maximumSize(MAX_ADDRESSES)
          .expireAfterAccess(Duration.ofMinutes(2))
          .build();

  /** Zero sockets means that an address has no limit. */
  RequestLimiter(TrustedProxies proxies, Transport.NodeRequests fromNodes, int socketsPerAddress) {
    this.proxies = proxies;
    this.fromNodes = fromNodes;
    limited = socketsPerAddress > 0;
    inFlight =
        limited
            ? new Budget(
                Runtime.getRuntime().maxMemory() / 6 / REQUEST_BYTES,
                Math.max(ASSURED_REQUESTS, (long) socketsPerAddress * REQUESTS_PER_SOCKET),
                ASSURED_REQUESTS)
            : new Budget(Long.MAX_VALUE, Long.MAX_VALUE, 0);
  }

  @Override
  public boolean handle(Request request, Response response, Callback callback) {
    Optional<String> passedOn = fromNodes.onBehalfOf(request.getHeaders()::get);
    if (passedOn.isPresent()) {
      var unlimited = new AddressQueue(getServer().getThreadPool(), null);
      receive(passedOn.get(), unlimited, request, response, callback);
      return true;
    }
    String address = proxies.address(request);
    if (!inFlight.tryTake(address, 1)) {
      refuse(request, response, callback);
      return true;
    }
    Request.addCompletionListener(request, failure -> inFlight.release(address, 1));
    AddressQueue queue =
        queues.get(
            address,
            unused -> new AddressQueue(getServer().getThreadPool(), limited ? ALLOWANCE : null));
    receive(address, queue, request, response, callback);
    return true;
  }

  private void receive(
      String address, AddressQueue queue, Request request, Response response, Callback callback) {
    var received = new Received(address, queue, new ByteArrayOutputStream(0));
    request.setAttribute(Received.ATTRIBUTE, received);
    queue.execute(() -> read(received, request, response, callback));
  }

  /** The answer is late, or a flood could spend the server's time on refusals. */
  private void refuse(Request request, Response response, Callback callback) {

    getServer()
        .getScheduler()
        .schedule(
            () ->
                Response.writeError(request, response, callback, HttpStatus.TOO_MANY_REQUESTS_429),
            REFUSAL_DELAY_SECONDS,
            SECONDS);
  }

  private void read(Received received, Request request, Response response, Callback callback) {
    Content.Chunk chunk = request.read();
    Runnable again =
        () -> received.queue().execute(() -> read(received, request, response, callback));
    if (chunk == null) {
      request.demand(again);
    } else if (Content.Chunk.isFailure(chunk)) {
      Response.writeError(
          request, response, callback, HttpStatus.BAD_REQUEST_400, "its body did not arrive whole");
    } else {
      received.body().writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
      boolean enough = chunk.isLast() || received.body().size() > Codec.MAX_MESSAGE_BYTES;
      chunk.release();
      if (enough) {
        route(request, response, callback);
      } else {
        again.run();
      }
    }
  }

  private void route(Request request, Response response, Callback callback) {
    try {
      if (!super.handle(request, response, callback)) {
        getServer().getDefaultHandler().handle(request, response, callback);
      }
    } catch (Exception e) {
      callback.failed(e);
    }
  }
}
