package fifteen.server.cluster;

import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RoomView;

/** A room, as the operator's page lists it. */
public record RoomSummary(String code, Phase phase, int members, int spectators) {
  static RoomSummary of(RoomView room) {
    return new RoomSummary(room.code(), room.phase(), room.members().size(), room.spectators());
  }
}
