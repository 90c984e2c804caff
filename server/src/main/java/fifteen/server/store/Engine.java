package fifteen.server.store;

import fifteen.server.room.SavedRoom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A running server's database: an SQLite file of its own, or a PostgreSQL that it shares with other
 * nodes. Whatever differs between the two is behind this and {@link Dialect}.
 */
interface Engine extends AutoCloseable {
  String secret();

  Readers readers();

  /** For rooms' writes. One that touches more than its room must call {@link Dialect#share}. */
  WriteQueue roomQueue();

  /** For all other writes. Each runs alone, so it may check and then write. */
  WriteQueue queue();

  /** Runs {@code work} while nobody else rewrites records, or throws {@link StoreException}. */
  <T> T rewrite(Function<Writer, T> work);

  /** Removes deleted bytes as far as a client can. False if that must be tried again. */
  boolean purge();

  long databaseBytes();

  /** Empty where the disk is another machine's. */
  Optional<Long> diskFreeBytes();

  /** See {@link RoomStore#missedResults}. The next three keep track of it. */
  default boolean missedResults() {
    return false;
  }

  default void reopened(List<SavedRoom> rooms) {}

  /** Completes as {@code write} does. It may ask for rooms to be deleted again. */
  default CompletableFuture<Boolean> track(
      Update update, CompletableFuture<Boolean> write, Consumer<String> forgetRoom) {
    return write;
  }

  default void deleted(String code, boolean gone) {}

  /** Writes what is queued. */
  @Override
  void close();
}
