package fifteen.server.store;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.FileSystemException;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteErrorCode;

/** Counts failed writes by cause, and logs when writing stops and when it works again. */
final class WriteFailures {
  private static final Logger LOG = LoggerFactory.getLogger(WriteFailures.class);

  private final String place;
  private final MeterRegistry meters;
  private final AtomicBoolean failing = new AtomicBoolean();

  /** {@code place} names the database in the log. */
  WriteFailures(String place, MeterRegistry meters) {
    this.place = place;
    this.meters = meters;
    Gauge.builder("fifteen.store.failing", failing, flag -> flag.get() ? 1 : 0)
        .description("1 while writes fail")
        .register(meters);
    counter("other");
  }

  /** SQLite reports an exhausted quota as a plain I/O error. */
  static boolean mayBeFullDisk(Exception failure) {
    return Set.of("disk_full", "io_error").contains(causeOf(failure));
  }

  void succeeded() {
    if (failing.getAndSet(false)) {
      LOG.info("Writing to {} works again", place);
    }
  }

  void failed(int writes, Exception failure) {
    count(writes, causeOf(failure), StoreException.describe(failure));
  }

  void tooSlow() {
    count(1, "too_slow", "the disk is too slow");
  }

  private void count(int writes, String cause, String detail) {
    counter(cause).increment(writes);
    if (!failing.getAndSet(true)) {
      LOG.error("Cannot write to {}, so nothing new is kept: {}", place, detail);
    }
  }

  private Counter counter(String cause) {
    return Counter.builder("fifteen.store.failed.writes")
        .description("Writes that were not kept")
        .tag("cause", cause)
        .register(meters);
  }

  private static String causeOf(Exception failure) {
    String message = StoreException.describe(failure);
    int code = StoreException.errorCode(failure);
    if (StoreException.isAway(failure)) {
      return "unreachable";
    }
    if (code == SQLiteErrorCode.SQLITE_FULL.code
        || message.contains(SQLiteErrorCode.SQLITE_IOERR_SHMSIZE.name())
        || message.contains("No space left")) {
      return "disk_full";
    }
    if (code == SQLiteErrorCode.SQLITE_READONLY.code
        || code == SQLiteErrorCode.SQLITE_CANTOPEN.code
        || failure instanceof FileSystemException) {
      return "not_writable";
    }
    return code == SQLiteErrorCode.SQLITE_IOERR.code ? "io_error" : "other";
  }
}
