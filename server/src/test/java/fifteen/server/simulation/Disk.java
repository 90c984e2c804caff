package fifteen.server.simulation;

import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.util.Optional;

/** Where one room and its records are kept. */
interface Disk extends AutoCloseable {
  /** False, with nothing changed, where an increment does not follow on from what is stored. */
  boolean write(RoomUpdate update);

  /** The room as a new process would find it. */
  SavedRoom reopen(String code);

  Optional<RaceRecord> record(String raceId);

  @Override
  default void close() {}
}
