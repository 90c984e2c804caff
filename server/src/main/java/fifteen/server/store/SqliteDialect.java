package fifteen.server.store;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** SQLite has one writer and no network, so it needs no locks and saves no round trips. */
final class SqliteDialect implements Dialect {
  @Override
  public String migration(String statement) {
    return statement;
  }

  @Override
  public int executeAll(Handle db, List<Sql> statements) {
    int changed = 0;
    for (Sql statement : statements) {
      changed = statement.execute(db);
    }
    return changed;
  }

  @Override
  public void share(Handle db) {}

  @Override
  public void freeze(Handle db) {}

  @Override
  public String keepingRows() {
    return "";
  }

  @Override
  public String unlessKept() {
    return "";
  }

  /** It is asked only at the start, before any write has begun. */
  @Override
  public String abandoned() {
    return "TRUE";
  }

  @Override
  public void withoutOverwriting(Handle db, Runnable delete) {
    db.execute("PRAGMA secure_delete = FAST");
    try {
      delete.run();
    } finally {
      db.execute("PRAGMA secure_delete = ON");
    }
  }
}
