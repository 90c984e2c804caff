package fifteen.server.store;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;

/** Records of ended races, each as gzipped JSON. */
final class RaceTable {
  private RaceTable() {}

  static void insert(Connection db, RaceRecord record, Instant endedAt) throws SQLException {
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      RecordCodec.write(record, gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Sql.update(
        db,
        "INSERT OR REPLACE INTO races VALUES (?, ?, ?)",
        record.id(),
        endedAt.getEpochSecond(),
        packed.toByteArray());
  }

  static Optional<StoredRace> find(Connection db, String id) throws SQLException {
    return Sql.query(
            db, "SELECT record FROM races WHERE id = ?", row -> new StoredRace(row.getBytes(1)), id)
        .stream()
        .findFirst();
  }

  static boolean delete(Connection db, String id) throws SQLException {
    return Sql.update(db, "DELETE FROM races WHERE id = ?", id) > 0;
  }

  /** Deletes only so many at once, since finishes wait behind this. */
  static boolean deleteSomeBefore(Connection db, Instant cutoff) throws SQLException {
    return Sql.update(
            db,
            "DELETE FROM races WHERE rowid IN (SELECT rowid FROM races WHERE ended_at < ? LIMIT 200)",
            cutoff.getEpochSecond())
        > 0;
  }
}
