package fifteen.server.store;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.sql.SQLException;
import org.jdbi.v3.core.JdbiException;

/** The data folder cannot be used as asked. The message says why, for the operator. */
public sealed class StoreException extends RuntimeException permits DamagedRecordException {
  StoreException(String message) {
    super(message);
  }

  StoreException(String message, Throwable cause) {
    super(message + ": " + describe(cause), unwrap(cause));
  }

  static StoreException notWritten() {
    return new StoreException("A change could not be written.");
  }

  /** Java names some file errors only by their class. */
  static String describe(Throwable failure) {
    if (failure instanceof FileSystemException file && file.getReason() == null) {
      return file.getMessage()
          + (failure instanceof AccessDeniedException
              ? " (permission denied)"
              : " (" + failure.getClass().getSimpleName() + ")");
    }
    return String.valueOf(unwrap(failure).getMessage());
  }

  /** SQLite's code for a failure, or 0 if it is not the database's. */
  static int errorCode(Throwable failure) {
    return unwrap(failure) instanceof SQLException sql ? sql.getErrorCode() : 0;
  }

  /** Jdbi's own messages quote the bound values, which must stay out of the log. */
  private static Throwable unwrap(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof JdbiException && cause != null ? cause : failure;
  }
}
