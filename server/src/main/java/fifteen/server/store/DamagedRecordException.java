package fifteen.server.store;

/** A race's record is in the database, but is not what was written. The others may be sound. */
public final class DamagedRecordException extends StoreException {
  DamagedRecordException(String id, Throwable cause) {
    super("The record of race " + id + " is damaged", cause);
  }
}
