package fifteen.server.store;

import fifteen.protocol.message.Name;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.Attribution;
import fifteen.server.room.Club;
import fifteen.server.room.RoomState;
import java.time.Instant;
import java.time.LocalDate;
import org.jdbi.v3.core.Handle;

/**
 * What a change to a room or a record means for its club. It is written in that change's
 * transaction, and writing it twice changes nothing.
 */
final class ClubWrites {
  private ClubWrites() {}

  static void addRace(Handle db, RaceRecord record, Attribution attribution) {
    String club = attribution.club();
    String date = attribution.dailyDate();
    if (club == null) {
      return;
    }
    if (date == null) {
      ClubRaceTables.add(db, club, record, attribution);
      return;
    }
    for (String person : attribution.people().values()) {
      DailyTables.spend(
          db,
          new DailyTables.Day(club, LocalDate.parse(date)),
          person,
          record.id(),
          Instant.parse(record.startedAt()));
    }
    DailyTables.end(db, record);
  }

  /** For the transaction that takes a name out of a record. */
  static void rename(Handle db, String race, String player, Name name) {
    ClubRaceTables.rename(db, race, player, name);
    DailyTables.rename(db, race, name);
  }

  /** For the transaction that deletes a record, before it does. */
  static void deleteRace(Handle db, String race) {
    ClubRaceTables.startNewEdition(db, race);
    DailyTables.delete(db, race);
  }

  static void noteState(Handle db, RoomState state) {
    Club club = state.ownership().club();
    if (club == null) {
      return;
    }
    Dialect.of(db).share(db);
    Club.Daily daily = club.daily();
    RoomState.Running race = state.running();
    String player = state.ownership().owner();
    if (daily == null) {
      ClubTables.keepSetup(db, club.id(), state.setup());
    } else if (race != null && player != null) {
      DailyTables.spend(
          db,
          new DailyTables.Day(club.id(), LocalDate.parse(daily.date())),
          player,
          race.id(),
          Instant.parse(race.startedAt()));
    }
  }
}
