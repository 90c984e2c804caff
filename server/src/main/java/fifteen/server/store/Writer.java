package fifteen.server.store;

import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/**
 * Takes a write that comes in several parts. It may commit each part alone, so only the last part
 * may change what readers see.
 */
@FunctionalInterface
interface Writer {
  /** Waits for the part, and throws if it was not written. The part may be run more than once. */
  void write(Consumer<Handle> part);
}
