package fifteen.server.store;

import fifteen.server.room.Secrets;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.Set;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;

/** The database's format on PostgreSQL: {@link Migrations}, and the tables that only nodes need. */
final class PostgresSchema {
  /**
   * {@code written_at} is for {@link Dialect#abandoned}, and {@code rewriter} for {@link
   * RewriteTurn}.
   */
  private static final String FOR_NODES =
      """
      CREATE TABLE schema_version (version integer NOT NULL);
      INSERT INTO schema_version VALUES (0);
      CREATE TABLE nodes (epoch bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, url text NOT NULL, renewed_at timestamptz NOT NULL);
      CREATE TABLE leases (code text COLLATE "C" PRIMARY KEY, epoch bigint REFERENCES nodes ON DELETE SET NULL,
        club_room text COLLATE "C" UNIQUE, freed_at timestamptz);
      CREATE INDEX leases_by_epoch ON leases (epoch);
      CREATE TABLE rewriter (holder text NOT NULL, held_until timestamptz NOT NULL);
      INSERT INTO rewriter VALUES ('', '-infinity');
      ALTER TABLE race_pieces ADD written_at timestamptz NOT NULL DEFAULT now();
      ALTER TABLE room_runs ADD written_at timestamptz NOT NULL DEFAULT now();
      ALTER TABLE room_scripts ADD written_at timestamptz NOT NULL DEFAULT now()""";

  private PostgresSchema() {}

  /** The database's format, 0 for an empty one. Refuses one that this release does not know. */
  static int versionOf(Handle db) {
    String made =
        "SELECT EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version')";
    return db.select(made).mapTo(boolean.class).one()
        ? Schema.requireKnown(
            db.select("SELECT version FROM schema_version").mapTo(int.class).one())
        : 0;
  }

  /** For a transaction, in which no other node then does the same. */
  static void migrate(Handle db) {
    if (versionOf(db) == Schema.VERSION) {
      return;
    }
    takeTime(db);
    PostgresDialect.runAlone(db);
    requireUnicode(db);
    int version = versionOf(db);
    Migrations.ALL.subList(version, Schema.VERSION).forEach(migration -> migration.accept(db));
    if (version == 0) {
      db.execute(FOR_NODES);
      db.execute("INSERT INTO server VALUES (?)", Secrets.draw(new SecureRandom()));
    }
    db.execute("UPDATE schema_version SET version = ?", Schema.VERSION);
  }

  /** Lifts the timeouts, for a transaction that no race waits for. Close the connection after. */
  static void takeTime(Handle db) {
    db.execute(
        "SET LOCAL idle_in_transaction_session_timeout = '1min'; SET LOCAL lock_timeout = '1min'; SET LOCAL statement_timeout = 0");
    try {
      db.getConnection().setNetworkTimeout(Runnable::run, 0);
    } catch (SQLException e) {
      throw new ConnectionException(e);
    }
  }

  /** SQL_ASCII keeps whatever bytes it is given. */
  private static void requireUnicode(Handle db) {
    String encoding = db.select("SHOW server_encoding").mapTo(String.class).one();
    if (!Set.of("UTF8", "SQL_ASCII").contains(encoding)) {
      throw new StoreException(
          "The database's encoding is "
              + encoding
              + ", which cannot hold every name. Create it with ENCODING 'UTF8'.");
    }
  }
}
