package fifteen.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;

/** What an operator does to a PostgreSQL database from the command line. */
public final class PostgresMaintenance {
  /** A server that has only started and stopped leaves rows in these. */
  private static final Set<String> NO_DATA =
      Set.of("server", "schema_version", "nodes", "rewriter");

  private static final int BATCH_ROWS = 1_000;
  private static final int BATCH_BYTES = 4 << 20;

  private PostgresMaintenance() {}

  /** Loads an SQLite backup of any format into an empty database, in one transaction. */
  public static void restore(Postgres database, Path backup) {
    try (Handle from = Database.forReading(backup)) {
      Maintenance.requireBackup(from, backup);
      if (Schema.versionOf(from) == Schema.VERSION) {
        from.useTransaction(snapshot -> load(database, snapshot));
      } else {
        loadUpgraded(database, from);
      }
    } catch (JdbiException | IOException e) {
      throw new StoreException("Cannot restore " + backup + " into " + database, e);
    }
  }

  /** Works beside running nodes. False if there is no such race. */
  public static boolean deleteRace(Postgres database, String id) {
    try {
      return database
          .jdbi("delete")
          .inTransaction(
              db -> {
                if (PostgresSchema.versionOf(db) == 0) {
                  throw new StoreException("No server has stored anything in " + database + ".");
                }
                PostgresDialect.runAlone(db);
                ClubWrites.deleteRace(db, id);
                boolean deleted = RaceTables.deleteRow(db, id);
                RaceTables.deletePieces(db, id, Integer.MAX_VALUE);
                return deleted;
              });
    } catch (JdbiException e) {
      throw new StoreException("Cannot delete the race from " + database, e);
    }
  }

  /** The backup itself stays as it is. */
  private static void loadUpgraded(Postgres database, Handle old) throws IOException {
    Path scratch = Files.createTempDirectory("fifteen-restore");
    try {
      Database.copy(old, Database.fileIn(scratch));
      try (Handle upgraded = Database.forMaintenance(Database.fileIn(scratch))) {
        Schema.upgrade(upgraded);
        load(database, upgraded);
      }
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
  }

  private static void load(Postgres database, Handle from) {
    database
        .jdbi("restore")
        .useTransaction(
            to -> {
              PostgresSchema.takeTime(to);
              PostgresDialect.runAlone(to);
              requireEmpty(database, to);
              PostgresSchema.migrate(to);
              to.execute("DELETE FROM server");
              Set<String> backedUp =
                  from.select("SELECT name FROM sqlite_schema").mapTo(String.class).set();
              tablesOf(to).stream()
                  .filter(backedUp::contains)
                  .forEach(table -> copy(table, from, to));
              numberOn(to);
              addLeases(to);
              to.execute("ANALYZE " + String.join(", ", tablesOf(to)));
            });
  }

  private static void requireEmpty(Postgres database, Handle db) {
    for (String table : tablesOf(db)) {
      if (!NO_DATA.contains(table) && any(db, "SELECT 1 FROM " + table)) {
        throw new StoreException(
            database
                + " is not empty: its table "
                + table
                + " has rows. Restore into a new database.");
      }
    }
    // It would go on with a secret that the backup's keys were not made with.
    if (any(
        db,
        "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'fifteen-reads'")) {
      throw new StoreException("A server is using " + database + ". Stop it first.");
    }
  }

  private static boolean any(Handle db, String query) {
    return db.select("SELECT EXISTS (" + query + ")").mapTo(boolean.class).one();
  }

  /** In the order of their making, so each comes after those that it refers to. */
  private static List<String> tablesOf(Handle db) {
    return db.select(
            "SELECT quote_ident(relname) FROM pg_class WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace ORDER BY oid")
        .mapTo(String.class)
        .list();
  }

  private static void copy(String table, Handle from, Handle to) {
    List<String> columns =
        from.select("SELECT name FROM pragma_table_info(?)", table).mapTo(String.class).list();
    String names = String.join(", ", columns);
    String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
    try (Statement select = from.getConnection().createStatement();
        ResultSet rows = select.executeQuery("SELECT " + names + " FROM " + table);
        PreparedStatement insert =
            to.getConnection()
                .prepareStatement(
                    "INSERT INTO %s (%s) VALUES (%s)".formatted(table, names, marks))) {
      int bytes = 0;
      for (long row = 1; rows.next(); row++) {
        for (int column = 1; column <= columns.size(); column++) {
          Object value = rows.getObject(column);
          insert.setObject(column, value);
          bytes += value instanceof byte[] blob ? blob.length : 0;
        }
        insert.addBatch();
        if (row % BATCH_ROWS == 0 || bytes > BATCH_BYTES) {
          insert.executeBatch();
          bytes = 0;
        }
      }
      insert.executeBatch();
    } catch (SQLException e) {
      throw new StoreException(
          "Nothing was restored, as the table " + table + " cannot be copied", e);
    }
  }

  /** Nodes find a room by its lease, and would open a second for a club that no lease names. */
  private static void addLeases(Handle db) {
    for (String code : db.select("SELECT code FROM rooms").mapTo(String.class).list()) {
      String clubRoom =
          RoomTables.load(db, code).map(room -> room.state().ownership().key()).orElse(null);
      db.execute(
          "INSERT INTO leases (code, club_room) VALUES (?, (SELECT ? WHERE NOT EXISTS (SELECT 1 FROM leases WHERE club_room = ?)))",
          code,
          clubRoom,
          clubRoom);
    }
  }

  /** Has each key that numbers itself go on after the rows that were copied. */
  private static void numberOn(Handle db) {
    db.select(
            "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema() AND identity_generation = 'BY DEFAULT'")
        .map(
            (row, context) ->
                "SELECT setval(pg_get_serial_sequence('%1$s', '%2$s'), max(%2$s)) FROM %1$s"
                    .formatted(row.getString(1), row.getString(2)))
        .list()
        .forEach(db::execute);
  }
}
