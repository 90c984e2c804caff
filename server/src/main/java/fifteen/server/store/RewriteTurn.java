package fifteen.server.store;

import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * Lets one node at a time rewrite records. Each of its writes renews its turn or fails, so a node
 * that has died or paused loses the turn, and then changes nothing.
 */
final class RewriteTurn {
  private static final String HOLD =
      "UPDATE rewriter SET holder = ?, held_until = now() + interval '10 seconds' WHERE ";
  private static final int TRIES = 40;
  private static final int PAUSE_MS = 50;

  private final String holder = UUID.randomUUID().toString();
  private final WriteQueue queue;

  RewriteTurn(WriteQueue queue) {
    this.queue = queue;
  }

  /** Waits a little for the turn. */
  <T> T run(Function<Writer, T> work) {
    take();
    try {
      return work.apply(this::write);
    } finally {
      var unused =
          queue.run(
              WriteQueue.Kind.CLEANUP,
              db ->
                  db.execute(
                      "UPDATE rewriter SET held_until = '-infinity' WHERE holder = ?", holder));
    }
  }

  private void take() {
    try {
      for (int tries = 0; tries < TRIES; tries++) {
        if (queue.change(db -> db.execute(HOLD + "held_until < now()", holder)).join() > 0) {
          return;
        }
        Thread.sleep(PAUSE_MS);
      }
    } catch (CompletionException e) {
      throw queue.notWritten();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new DatabaseAwayException("Another node is rewriting records.");
  }

  private void write(Consumer<Handle> part) {
    Fence stillHeld = db -> db.execute(HOLD + "holder = ?", holder, holder) > 0;
    queue.await(WriteQueue.Kind.CLEANUP, stillHeld.run(part));
  }
}
