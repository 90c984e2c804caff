package fifteen.server.store;

/** PostgreSQL cannot be reached or used just now. The same request may work in a moment. */
public final class DatabaseAwayException extends StoreException {
  DatabaseAwayException(String message) {
    super(message);
  }

  DatabaseAwayException(String message, Throwable cause) {
    super(message, cause);
  }
}
