package fifteen.server.store;

import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.SqlStatements;

/** The little SQL that the tables' classes cannot say in one way to both databases. */
interface Dialect {
  static Dialect of(Handle db) {
    return (Dialect) db.getConfig(SqlStatements.class).getAttribute(Dialect.class.getName());
  }

  /** Handles that the result opens have this dialect. */
  default Jdbi in(Jdbi jdbi) {
    return jdbi.define(Dialect.class.getName(), this);
  }

  /** Translates a statement of {@link Migrations}, which are written for SQLite. */
  String migration(String statement);

  /** Runs the statements in order, in one round trip. Returns how many rows the last changed. */
  int executeAll(Handle db, List<Sql> statements);

  /**
   * Keeps every write but rooms' own away until the transaction ends. A room's write calls it
   * before it reads or changes what rooms have in common: people, clubs and scripts.
   */
  void share(Handle db);

  /** Has a transaction that has just begun see the database as it is at one moment. */
  void freeze(Handle db);

  /** Ends a query whose rows no other writer may delete before this transaction ends. */
  String keepingRows();

  /** Ends a query for rows to delete, and leaves out those that another writer is keeping. */
  String unlessKept();

  /** A condition on a row that was written ahead: the write that it was part of is over. */
  String abandoned();

  /** For deleting much that holds no name, where overwriting it would hold up other writes. */
  void withoutOverwriting(Handle db, Runnable delete);
}
