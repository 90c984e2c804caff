package fifteen.server.store;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** A statement that changes rows, with the values for its question marks. */
record Sql(String text, List<Object> values) {
  static Sql of(String text, Object... values) {
    return new Sql(text, List.of(values));
  }

  /** Returns how many rows it changed. */
  int execute(Handle db) {
    return db.execute(text, values.toArray());
  }
}
