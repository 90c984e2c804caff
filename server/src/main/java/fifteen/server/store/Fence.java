package fifteen.server.store;

import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;

/** A condition that a write depends on, checked in the write's own transaction. */
@FunctionalInterface
interface Fence {
  Fence NONE = db -> true;

  boolean holds(Handle db);

  /** The write, which changes nothing and returns false unless this holds. */
  default WriteQueue.Write guard(WriteQueue.Write write) {
    return db -> holds(db) && write.apply(db);
  }

  /** For a write that otherwise always has its effect. */
  default WriteQueue.Write run(Consumer<Handle> write) {
    return guard(
        db -> {
          write.accept(db);
          return true;
        });
  }
}
