package fifteen.server.store;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.json.JsonMapper;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Json;
import fifteen.protocol.record.Script;
import fifteen.server.room.RoomState;
import fifteen.server.room.RoomUpdate;
import fifteen.server.room.SavedRoom;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Live rooms, split over tables by how often each part changes. The parts are JSON. */
final class RoomTables {
  private static final Logger LOG = LoggerFactory.getLogger(RoomTables.class);
  private static final JsonMapper JSON = Json.mapper();
  private static final TypeReference<RoomState> STATE = new TypeReference<>() {};
  private static final TypeReference<Map<String, Script>> SCRIPTS = new TypeReference<>() {};
  private static final TypeReference<List<SavedRoom.Run>> RUNS = new TypeReference<>() {};

  private RoomTables() {}

  static void replace(Connection db, long revision, SavedRoom room) throws SQLException {
    delete(db, room.code());
    Sql.update(db, "INSERT INTO rooms VALUES (?, ?, ?)", room.code(), revision, room.elapsedMs());
    Sql.update(
        db, "INSERT INTO room_states VALUES (?, ?)", room.code(), Codec.encode(room.state()));
    if (!room.scripts().isEmpty()) {
      Sql.update(
          db, "INSERT INTO room_scripts VALUES (?, ?)", room.code(), Codec.encode(room.scripts()));
    }
    addRuns(db, room.code(), room.runs());
  }

  /** False, with nothing changed, where the revision before this one is not what is stored. */
  static boolean extend(Connection db, RoomUpdate.Increment update) throws SQLException {
    if (Sql.update(
            db,
            "UPDATE rooms SET revision = ?1, elapsed_ms = ?2 WHERE code = ?3 AND revision = ?1 - 1",
            update.revision(),
            update.elapsedMs(),
            update.code())
        == 0) {
      return false;
    }
    if (update.state() != null) {
      Sql.update(
          db,
          "UPDATE room_states SET state = ? WHERE code = ?",
          Codec.encode(update.state()),
          update.code());
    }
    addRuns(db, update.code(), update.runs());
    return true;
  }

  static void delete(Connection db, String code) throws SQLException {
    Sql.update(db, "DELETE FROM rooms WHERE code = ?", code);
  }

  /** A room that cannot be read is left where it is, and does not keep the others from opening. */
  static List<SavedRoom> loadAll(Connection db) throws SQLException {
    var rooms = new ArrayList<SavedRoom>();
    for (var row :
        Sql.query(
            db,
            "SELECT code, elapsed_ms FROM rooms",
            row -> Map.entry(row.getString(1), row.getInt(2)))) {
      try {
        rooms.add(load(db, row.getKey(), row.getValue()));
      } catch (UncheckedIOException e) {
        LOG.error("A stored room is damaged and was passed over");
      }
    }
    return rooms;
  }

  private static SavedRoom load(Connection db, String code, int elapsedMs) throws SQLException {
    return new SavedRoom(
        code,
        parts(db, "SELECT state FROM room_states WHERE code = ?", code, STATE).get(0),
        parts(db, "SELECT scripts FROM room_scripts WHERE code = ?", code, SCRIPTS).stream()
            .findFirst()
            .orElse(Map.of()),
        parts(db, "SELECT runs FROM room_runs WHERE code = ? ORDER BY rowid", code, RUNS).stream()
            .flatMap(List::stream)
            .toList(),
        elapsedMs);
  }

  private static void addRuns(Connection db, String code, List<SavedRoom.Run> runs)
      throws SQLException {
    if (!runs.isEmpty()) {
      Sql.update(db, "INSERT INTO room_runs VALUES (?, ?)", code, Codec.encode(runs));
    }
  }

  private static <T> List<T> parts(Connection db, String sql, String code, TypeReference<T> type)
      throws SQLException {
    return Sql.query(
        db,
        sql,
        row -> {
          try {
            return JSON.readValue(row.getBytes(1), type);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        code);
  }
}
