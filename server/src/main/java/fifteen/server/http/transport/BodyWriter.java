package fifteen.server.http.transport;

import io.javalin.http.Context;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.io.EndPoint;

/**
 * Writes an answer in pieces, as its reader takes them. Javalin would hold a thread until the last
 * byte. Jetty's idle timeout cuts a reader who stops.
 */
final class BodyWriter implements WriteListener {
  static final int PIECE_BYTES = 16 << 10;

  private static final int PIECES_A_TURN = 8;

  private final Context ctx;
  private final InputStream body;
  private final ServletOutputStream out;
  private final AddressQueue queue;
  private final EndPoint endPoint;
  private final CompletableFuture<Void> done = new CompletableFuture<>();
  private boolean begun;

  private BodyWriter(Context ctx, InputStream body) throws IOException {
    this.ctx = ctx;
    this.body = body;
    out = ctx.res().getOutputStream();
    queue = Received.of(ctx).queue();
    endPoint = Transport.endPointOf(ctx);
  }

  /** Takes over the result of {@code ctx}, if it has one. */
  static void write(Context ctx) throws IOException {
    InputStream body = ctx.resultInputStream();
    if (body != null) {
      var writer = new BodyWriter(ctx, body);
      ctx.future(
          () -> {
            writer.out.setWriteListener(writer);
            return writer.done;
          });
    }
  }

  /** The first turn comes at once, so that a short answer is gone before the next is made. */
  @Override
  public synchronized void onWritePossible() {
    if (begun) {
      queue.execute(this::takeTurn);
    } else {
      begun = true;
      takeTurn();
    }
  }

  /** The cut leaves the answer unfinished, so that no reader takes a part for the whole. */
  @Override
  public synchronized void onError(Throwable failure) {
    if (!done.isDone()) {
      endPoint.close(failure);
      finish();
    }
  }

  private synchronized void takeTurn() {
    try {
      for (int pieces = 0; !done.isDone() && out.isReady(); pieces++) {
        if (pieces == PIECES_A_TURN) {
          queue.execute(this::takeTurn);
          return;
        }
        byte[] piece = body.readNBytes(PIECE_BYTES);
        if (piece.length == 0) {
          finish();
        } else {
          out.write(piece);
        }
      }
    } catch (IOException | RuntimeException e) {
      onError(e);
    }
  }

  private void finish() {
    ctx.result(
        InputStream.nullInputStream()); // closes the body, and leaves Javalin nothing to write
    done.complete(null);
  }
}
