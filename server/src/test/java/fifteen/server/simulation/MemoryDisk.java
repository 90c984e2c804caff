package fifteen.server.simulation;

import fifteen.protocol.message.Codec;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.form.Forms;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The store's rules with no file. Whatever is read has been through the stored JSON form. */
public final class MemoryDisk implements Disk {

  private final Map<String, RaceRecord> records = new HashMap<>();
  private SavedRoom room;
  private long revision;

  @Override
  public boolean write(RoomUpdate update) {
    if (update instanceof RoomUpdate.Whole whole) {
      whole.ended().forEach(record -> records.put(record.id(), record));
      room = whole.room();
    } else if (update instanceof RoomUpdate.Increment more && more.revision() == revision + 1) {
      room = extended(room, more);
    } else {
      return false;
    }
    revision = update.revision();
    return true;
  }

  @Override
  public SavedRoom reopen(String code) {
    return Forms.readRoom(Forms.writeRoom(room));
  }

  @Override
  public Optional<RaceRecord> record(String raceId) {
    return Optional.ofNullable(records.get(raceId)).map(MemoryDisk::reread);
  }

  public static SavedRoom extended(SavedRoom room, RoomUpdate.Increment more) {
    return new SavedRoom(
        room.code(),
        Objects.requireNonNullElse(more.state(), room.state()),
        room.scripts(),
        Stream.concat(room.runs().stream(), more.runs().stream()).toList(),
        more.elapsedMs());
  }

  private static RaceRecord reread(RaceRecord record) {
    try {
      return RecordCodec.read(new ByteArrayInputStream(Codec.encode(record)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
