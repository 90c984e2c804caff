package fifteen.server.store;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jdbi.v3.core.JdbiException;

/** The database cannot be used as asked. The message says why, for the operator. */
public sealed class StoreException extends RuntimeException
    permits DamagedRecordException, DatabaseAwayException {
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

  /** PostgreSQL's code for a failure, or nothing if it is not the database's. */
  static String sqlState(Throwable failure) {
    return unwrap(failure) instanceof SQLException sql
        ? requireNonNullElse(sql.getSQLState(), "")
        : "";
  }

  /** Whether the connection to PostgreSQL is lost, or none could be made. */
  static boolean isAway(Throwable failure) {
    return sqlState(failure).matches("08...|57P..|25P03|53300");
  }

  /** The failure itself, and all that led to it. */
  static Stream<Throwable> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  /** Jdbi's own messages quote the bound values, which must stay out of the log. */
  private static Throwable unwrap(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof JdbiException && cause != null ? cause : failure;
  }
}
