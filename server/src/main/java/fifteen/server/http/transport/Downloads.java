package fifteen.server.http.transport;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.eclipse.jetty.server.Request;

/** Bounds the memory that long answers hold while they are being read. */
final class Downloads {
  /** What a streamed record holds: a piece from the store, an inflater and the write buffers. */
  private static final int STREAM_BYTES = 256 << 10;

  private static final long TOTAL_BYTES = Runtime.getRuntime().maxMemory() / 8;

  static final int STREAMS_PER_ADDRESS = 16;

  private final Budget bytes;

  Downloads(boolean limitsAddresses) {
    bytes =
        new Budget(
            TOTAL_BYTES, limitsAddresses ? STREAMS_PER_ADDRESS * STREAM_BYTES : TOTAL_BYTES, 0);
  }

  /** Counts the result of {@code ctx} until it has been sent or cut, or throws a refusal. */
  void admit(Context ctx) {
    InputStream body = ctx.resultInputStream();
    int size =
        body instanceof ByteArrayInputStream whole
            ? whole.available()
            : body == null ? 0 : STREAM_BYTES;
    if (size <= BodyWriter.PIECE_BYTES) {
      return;
    }
    String address = Received.of(ctx).address();
    if (!bytes.tryTake(address, size)) {
      throw bytes.heldBy(address) > 0
          ? new Refusal(ErrorCode.RATE_LIMITED, Reason.TOO_MANY_DOWNLOADS)
          : new Refusal(ErrorCode.SERVER_FULL, Reason.DOWNLOADS_BUSY);
    }
    Request.addCompletionListener(
        Transport.requestOf(ctx), failure -> bytes.release(address, size));
  }
}
