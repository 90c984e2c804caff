package fifteen.server.store;

import fifteen.protocol.message.Name;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jdbi.v3.core.Handle;

/**
 * Records of ended races, as gzipped JSON cut into pieces. The race's row holds the first piece,
 * which is all of an ordinary record. The other pieces count only once that row exists. They are
 * numbered on from its offset, so that a changed record can be written beside the old one.
 */
final class RaceTables {
  static final int PIECE_BYTES = 128 * 1024;

  /** How many pieces one round of clean-up deletes, since finishes wait behind it. */
  private static final int PIECES_A_ROUND = 50;

  private static final String UNUSED =
      "NOT EXISTS (SELECT 1 FROM races WHERE id = race AND number > piece_offset AND number < piece_offset + pieces)";

  private RaceTables() {}

  /** Writes the later pieces, and returns the part that adds the race. A stored race is kept. */
  static Consumer<Handle> pack(Writer writer, RaceRecord record, Instant endedAt) {
    var pieces =
        new Pieces((number, piece) -> writer.write(db -> addPiece(db, record.id(), number, piece)));
    try (var gzip = new FastGzip(pieces)) {
      RecordCodec.write(record, gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return db ->
        db.execute(
            "INSERT INTO races (id, ended_at, record, pieces) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            record.id(),
            endedAt.getEpochSecond(),
            pieces.first,
            pieces.number);
  }

  /** Gives a racer another name, and deletes the old bytes. False if there is no such racer. */
  static boolean rename(Readers readers, Writer writer, String id, String racer, Name name) {
    StoredRace old = find(readers, id).orElse(null);
    if (old == null) {
      return false;
    }
    int offset = old.lastPiece();
    var pieces =
        new Pieces((number, piece) -> writer.write(db -> putPiece(db, id, offset + number, piece)));
    boolean found =
        old.read(
            json -> {
              try (var gzip = new FastGzip(pieces)) {
                return Redaction.copy(json, gzip, racer, name);
              }
            });
    writer.write(
        db -> {
          db.execute(
              "UPDATE races SET record = ?, pieces = ?, piece_offset = ? WHERE id = ?",
              pieces.first,
              pieces.number,
              offset,
              id);
          if (found) {
            ClubWrites.rename(db, id, racer, name);
          }
        });
    readers
        .list(
            db ->
                db.select("SELECT number FROM race_pieces WHERE race = ? AND " + UNUSED, id)
                    .mapTo(int.class)
                    .list())
        .forEach(
            number ->
                writer.write(
                    db ->
                        db.execute(
                            "DELETE FROM race_pieces WHERE race = ? AND number = ?", id, number)));
    return found;
  }

  static Optional<StoredRace> find(Readers readers, String id) {
    return readers.read(
        db ->
            db.select("SELECT record, pieces, piece_offset FROM races WHERE id = ?", id)
                .map(
                    (row, context) ->
                        new StoredRace(id, row.getBytes(1), row.getInt(2), row.getInt(3), readers))
                .findOne());
  }

  static Optional<byte[]> piece(Handle db, String id, int number) {
    return db.select("SELECT bytes FROM race_pieces WHERE race = ? AND number = ?", id, number)
        .mapTo(byte[].class)
        .findOne();
  }

  /** Leaves the later pieces to {@link #deletePieces}. */
  static boolean deleteRow(Handle db, String id) {
    return db.execute("DELETE FROM races WHERE id = ?", id) > 0;
  }

  /** Deletes up to {@code limit} pieces of a race that has no row. False if there were none. */
  static boolean deletePieces(Handle db, String id, int limit) {
    return db.createUpdate(
                """
                DELETE FROM race_pieces WHERE race = :id AND NOT EXISTS (SELECT 1 FROM races WHERE id = :id)
                AND number IN (SELECT number FROM race_pieces WHERE race = :id LIMIT :limit)""")
            .bind("id", id)
            .bind("limit", limit)
            .execute()
        > 0;
  }

  /** False if there were none left. */
  static boolean deleteSomeBefore(Handle db, Instant cutoff) {
    int deleted = 0;
    for (var race :
        db.select(
                "SELECT id, pieces FROM races WHERE ended_at < ? LIMIT ?",
                cutoff.getEpochSecond(),
                PIECES_A_ROUND)
            .map((row, context) -> Map.entry(row.getString(1), row.getInt(2)))
            .list()) {
      ClubWrites.deleteRace(db, race.getKey());
      deleteRow(db, race.getKey());
      if (race.getValue() > 1) {
        deletePieces(db, race.getKey(), race.getValue());
      }
      deleted += race.getValue();
      if (deleted >= PIECES_A_ROUND) {
        break;
      }
    }
    return deleted > 0;
  }

  /** Deletes what a killed process left half written. */
  static void deleteUnfinished(Handle db) {
    db.execute("DELETE FROM race_pieces WHERE " + Dialect.of(db).abandoned() + " AND " + UNUSED);
  }

  private static void addPiece(Handle db, String id, int number, byte[] piece) {
    if (db.select("SELECT 1 FROM races WHERE id = ?", id).mapTo(int.class).findOne().isEmpty()) {
      putPiece(db, id, number, piece);
    }
  }

  /** Always as a new row, since an earlier try's may by now count as abandoned. */
  private static void putPiece(Handle db, String id, int number, byte[] piece) {
    Dialect.of(db)
        .executeAll(
            db,
            List.of(
                Sql.of("DELETE FROM race_pieces WHERE race = ? AND number = ?", id, number),
                Sql.of("INSERT INTO race_pieces VALUES (?, ?, ?)", id, number, piece)));
  }

  /** The announcement of a result waits for this, so speed counts for more than size. */
  private static final class FastGzip extends GZIPOutputStream {
    FastGzip(OutputStream out) throws IOException {
      super(out, 8192);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }

  /** Keeps the first piece, and writes each later one as soon as it is full. */
  private static final class Pieces extends ByteArrayOutputStream {
    private final BiConsumer<Integer, byte[]> later;
    private byte[] first = {};
    private int number;

    Pieces(BiConsumer<Integer, byte[]> later) {
      this.later = later;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      if (size() + length > PIECE_BYTES) {
        endPiece();
      }
      super.write(bytes, offset, length);
    }

    @Override
    public void close() {
      endPiece();
    }

    private void endPiece() {
      byte[] piece = toByteArray();
      reset();
      if (number == 0) {
        first = piece;
      } else {
        later.accept(number, piece);
      }
      number++;
    }
  }
}
