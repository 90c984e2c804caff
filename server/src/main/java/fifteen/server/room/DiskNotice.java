package fifteen.server.room;

import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.reason.Reason;

/** Tells the audience, once for each race, that the disk has failed it. Latecomers are told too. */
final class DiskNotice {
  private static final ServerMessage NOT_KEPT = new ServerMessage.Notice(Reason.NOT_KEPT);

  private final Audience audience;
  private final Scoreboard scoreboard;

  /** The number of the latest race that the audience was told of. */
  private int toldOfRace;

  DiskNotice(Audience audience, Scoreboard scoreboard) {
    this.audience = audience;
    this.scoreboard = scoreboard;
  }

  void writeFailed(RoomUpdate update, boolean racing) {
    boolean hadRecord = update instanceof RoomUpdate.Whole whole && !whole.ended().isEmpty();
    int race = racing ? scoreboard.played() + 1 : hadRecord ? scoreboard.played() : 0;
    if (race > toldOfRace) {
      toldOfRace = race;
      audience.tellAll(NOT_KEPT);
    }
  }

  void joined(Link link) {
    if (toldOfRace > scoreboard.played()) {
      audience.tell(link, NOT_KEPT);
    }
  }
}
