package fifteen.server.store;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;

/** The data folder cannot be used as asked. The message says why, for the operator. */
public final class StoreException extends RuntimeException {
  StoreException(String message) {
    super(message);
  }

  StoreException(String message, Throwable cause) {
    super(message + ": " + describe(cause), cause);
  }

  /** Java names some file errors only by their class. */
  static String describe(Throwable failure) {
    if (failure instanceof FileSystemException file && file.getReason() == null) {
      return file.getMessage()
          + (failure instanceof AccessDeniedException
              ? " (permission denied)"
              : " (" + failure.getClass().getSimpleName() + ")");
    }
    return String.valueOf(failure.getMessage());
  }
}
