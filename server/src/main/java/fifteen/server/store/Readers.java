package fifteen.server.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/** Runs queries on the caller's thread, beside each other and beside the writers. */
interface Readers {
  /** Empty where there is no database yet. One that cannot be read is a {@link StoreException}. */
  <T> Optional<T> read(Function<Handle, Optional<T>> query);

  default <T> List<T> list(Function<Handle, List<T>> query) {
    return read(db -> Optional.of(query.apply(db))).orElse(List.of());
  }
}
