package fifteen.server.store;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/**
 * A stored record, read a piece at a time. Its streams hold no connection or lock between reads,
 * and fail with an {@link IOException} if the race is deleted or changed meanwhile.
 */
public final class StoredRace {
  interface Reader<T> {
    T read(InputStream json) throws IOException;
  }

  private final String id;
  private final byte[] firstPiece;
  private final int pieces;
  private final int offset;
  private final Readers readers;

  StoredRace(String id, byte[] firstPiece, int pieces, int offset, Readers readers) {
    this.id = id;
    this.firstPiece = firstPiece;
    this.pieces = pieces;
    this.offset = offset;
    this.readers = readers;
  }

  /** The bytes as they are stored, which a browser can unpack. */
  public InputStream gzippedJson() {
    return new Pieces();
  }

  public InputStream json() throws IOException {
    return new GZIPInputStream(gzippedJson(), 8192);
  }

  /** The whole record, which can take 50 MB. */
  public RaceRecord record() {
    return read(RecordCodec::read);
  }

  /** The record with only its best racers. See {@link RecordCodec#readBest}. */
  public RaceRecord record(int maxRacers, int maxSteps) {
    return read(json -> RecordCodec.readBest(json, maxRacers, maxSteps));
  }

  public Course course() {
    return record(0, 0).boards();
  }

  /** Throws unless this is a record and matches its checksum. Returns its unpacked size. */
  long check() {
    var unused = course();
    return read(json -> json.transferTo(OutputStream.nullOutputStream()));
  }

  /** Changes with the race's row. */
  String fingerprint() {
    return id + " " + pieces + " " + Arrays.hashCode(firstPiece);
  }

  /** The number of its last piece. */
  int lastPiece() {
    return offset + pieces - 1;
  }

  <T> T read(Reader<T> reader) {
    try (InputStream json = json()) {
      return reader.read(json);
    } catch (IOException | BadInputException e) {
      throw e.getCause() instanceof StoreException unreadable
          ? unreadable
          : new DamagedRecordException(id, e);
    }
  }

  private final class Pieces extends InputStream {
    private ByteArrayInputStream piece = new ByteArrayInputStream(firstPiece);
    private int next = 1;

    @Override
    public int read() throws IOException {
      return current().read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      return current().read(into, offset, length);
    }

    private InputStream current() throws IOException {
      while (piece.available() == 0 && next < pieces) {
        try {
          piece =
              new ByteArrayInputStream(
                  readers
                      .read(db -> RaceTables.piece(db, id, StoredRace.this.offset + next))
                      .orElseThrow(() -> new IOException("Piece " + next + " is missing.")));
        } catch (StoreException e) {
          throw new IOException(e);
        }
        next++;
      }
      return piece;
    }
  }
}
