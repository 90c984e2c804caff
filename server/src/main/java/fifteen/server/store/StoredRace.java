package fifteen.server.store;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** A record as it is stored. It can be passed on to a browser without being unpacked. */
public final class StoredRace {
  private final String id;
  private final byte[] gzipped;

  StoredRace(String id, byte[] gzipped) {
    this.id = id;
    this.gzipped = gzipped;
  }

  public InputStream gzippedJson() {
    return new ByteArrayInputStream(gzipped);
  }

  public InputStream json() throws IOException {
    return new GZIPInputStream(gzippedJson());
  }

  public RaceRecord record() {
    // One at a time: the longest possible race unpacks to tens of megabytes.
    synchronized (StoredRace.class) {
      try (InputStream json = json()) {
        return RecordCodec.read(json);
      } catch (IOException e) {
        throw new DamagedRecordException(id, e);
      }
    }
  }
}
