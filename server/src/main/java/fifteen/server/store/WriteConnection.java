package fifteen.server.store;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** A {@link WriteQueue}'s connection. After a failure it is opened again when next needed. */
interface WriteConnection extends Closeable {
  /** Commits all of the writes or none, and returns what each returned. */
  List<Boolean> transact(List<WriteQueue.Write> writes) throws IOException;

  /** Whether the failure is no one write's fault, so that none of them may be tried again. */
  boolean failsAll(Exception failure);

  /** What a visitor's change that was not written fails with. */
  default StoreException notWritten() {
    return StoreException.notWritten();
  }

  /** Frees the space that is held for results, if that may mend the failure. */
  default boolean releaseReserve(Exception failure) {
    return false;
  }

  default void fillReserve() {}

  @Override
  void close();
}
