package fifteen.server.store;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.jdbi.v3.core.Handle;

/** Records of ended races, each as gzipped JSON. */
final class RaceTable {
  private RaceTable() {}

  static void insert(Handle db, RaceRecord record, Instant endedAt) {
    var packed = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(packed)) {
      RecordCodec.write(record, gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    db.execute(
        "INSERT OR REPLACE INTO races VALUES (?, ?, ?)",
        record.id(),
        endedAt.getEpochSecond(),
        packed.toByteArray());
  }

  static Optional<StoredRace> find(Handle db, String id) {
    return db.select("SELECT record FROM races WHERE id = ?", id)
        .map((row, context) -> new StoredRace(id, row.getBytes(1)))
        .findOne();
  }

  static boolean delete(Handle db, String id) {
    return db.execute("DELETE FROM races WHERE id = ?", id) > 0;
  }

  /** Deletes only a few at once, since finishes wait behind this. */
  static boolean deleteSomeBefore(Handle db, Instant cutoff) {
    return db.execute(
            "DELETE FROM races WHERE id IN (SELECT id FROM races WHERE ended_at < ? LIMIT 200)",
            cutoff.getEpochSecond())
        > 0;
  }
}
