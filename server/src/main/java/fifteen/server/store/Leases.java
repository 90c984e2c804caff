package fifteen.server.store;

import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/**
 * Which node runs which room. A node's row is its lease, and its epoch is never used again. Every
 * write of a room locks that row, so once the row is deleted no write of that node can take effect.
 * Only the database's clock is read. Each method throws {@link StoreException} if it is away.
 */
public final class Leases implements AutoCloseable {
  /** A node that is {@code late} has missed renewals, and would probably not answer. */
  public record Holder(long epoch, URI url, boolean late) {}

  /** Held by a node, or by none just now. */
  public record Lease(@Nullable Holder holder) {}

  private static final String HOLDER =
      "epoch, url, renewed_at < now() - interval '3 seconds' AS late";
  private static final String LAPSED = "renewed_at < now() - interval '8 seconds'";

  private final PostgresPool pool;

  /** It has connections of its own, so that no renewal waits behind other work. */
  public Leases(Postgres database) {
    pool = database.pool("leases", 4);
  }

  /** Gives the new node's epoch. */
  public long join(URI url) {
    return pool.call(
        db ->
            db.select(
                    "INSERT INTO nodes (url, renewed_at) VALUES (?, now()) RETURNING epoch",
                    url.toString())
                .mapTo(long.class)
                .one());
  }

  /** False if the lease has been taken away. */
  public boolean renew(long epoch) {
    return change("UPDATE nodes SET renewed_at = now() WHERE epoch = ?", epoch);
  }

  /** Frees the node's rooms, once its writes under way have ended. */
  public void leave(long epoch) {
    remove("epoch = " + epoch + " FOR UPDATE");
  }

  /** Frees the rooms of nodes that have stopped renewing. */
  public void removeLapsed() {
    remove(LAPSED + " FOR UPDATE SKIP LOCKED");
  }

  public List<Holder> nodes() {
    return pool.call(
        db -> db.select("SELECT " + HOLDER + " FROM nodes").map(Leases::holder).list());
  }

  public Optional<Lease> find(String code) {
    return pool.call(
        db ->
            db.select(
                    "SELECT "
                        + HOLDER
                        + " FROM leases LEFT JOIN nodes USING (epoch) WHERE code = ?",
                    code)
                .map(
                    (row, context) ->
                        new Lease(row.getObject("epoch") == null ? null : holder(row, context)))
                .findOne());
  }

  public Optional<String> codeOf(String clubRoom) {
    return pool.call(
        db ->
            db.select("SELECT code FROM leases WHERE club_room = ?", clubRoom)
                .mapTo(String.class)
                .findOne());
  }

  /** Rooms that have had no node for that long. */
  public List<String> unheld(Duration atLeast, int limit) {
    return pool.call(
        db ->
            db.select(
                    """
                    SELECT code FROM leases WHERE epoch IS NULL
                      AND (freed_at IS NULL OR freed_at <= now() - make_interval(secs => ?))
                    LIMIT ?
                    """,
                    atLeast.toSeconds(),
                    limit)
                .mapTo(String.class)
                .list());
  }

  /** False if the room's maker was lost before its first write. */
  public boolean hasRoom(String code) {
    return pool.call(
        db ->
            db.select("SELECT EXISTS (SELECT 1 FROM rooms WHERE code = ?)", code)
                .mapTo(boolean.class)
                .one());
  }

  /** For a new room. False if the code is taken, or the club has such a room already. */
  public boolean add(String code, @Nullable String clubRoom, long epoch) {
    return change(
        "INSERT INTO leases (code, club_room, epoch) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        code,
        clubRoom,
        epoch);
  }

  /** False if another node has the room. */
  public boolean claim(String code, long epoch) {
    return change(
        "UPDATE leases SET epoch = ? WHERE code = ? AND (epoch IS NULL OR epoch = ?)",
        epoch,
        code,
        epoch);
  }

  /**
   * In a transaction, so that it cannot take effect late, after the node has taken the room back.
   */
  public void free(String code, long epoch) {
    String sql = "UPDATE leases SET epoch = NULL, freed_at = now() WHERE code = ? AND epoch = ?";
    pool.call(db -> db.inTransaction(transaction -> transaction.execute(sql, code, epoch)));
  }

  /** False if another room is that club room. */
  public boolean setClubRoom(String code, @Nullable String clubRoom) {
    return change(
        """
        UPDATE leases SET club_room = ? WHERE code = ?
          AND NOT EXISTS (SELECT 1 FROM leases WHERE club_room = ? AND code <> ?)
        """,
        clubRoom,
        code,
        clubRoom,
        code);
  }

  @Override
  public void close() {
    pool.close();
  }

  private void remove(String which) {
    change(
        """
        WITH gone AS (SELECT epoch FROM nodes WHERE %s),
          freed AS (UPDATE leases SET epoch = NULL, freed_at = now() WHERE epoch IN (TABLE gone))
        DELETE FROM nodes WHERE epoch IN (TABLE gone)
        """
            .formatted(which));
  }

  private boolean change(String sql, @Nullable Object... values) {
    return pool.call(db -> db.execute(sql, values)) > 0;
  }

  private static Holder holder(ResultSet row, StatementContext context) throws SQLException {
    return new Holder(
        row.getLong("epoch"), URI.create(row.getString("url")), row.getBoolean("late"));
  }
}
