package fifteen.server.store;

import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.club.CountedRace;
import fifteen.server.room.Attribution;
import fifteen.server.room.Secrets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * A row for each place in a record where a person's name stands: their own races, and their ghosts.
 * A race's rows are deleted with it.
 */
public final class PersonRaces {
  /** {@code club} is the name of the club in whose room it was run. */
  public record Race(
      String id,
      String startedAt,
      String size,
      String format,
      int racers,
      String status,
      @Nullable Integer place,
      @Nullable Integer timeMs,
      int moves,
      @Nullable String club) {}

  public record Page(List<Race> races, @Nullable String next) {}

  public record Best(String size, int timeMs, String race) {}

  /** Where a name stands. */
  record Mention(String race, String racer, String ghostKey) {}

  private static final int PAGE = 50;

  private PersonRaces() {}

  /** For the transaction that adds the record. */
  static void add(Handle db, RaceRecord record, Attribution attribution) {
    for (RaceRecord.RecordedRacer racer : record.players()) {
      String person = attribution.people().get(racer.id());
      if (person != null) {
        add(db, record, attribution, racer, person);
      } else if (racer.ghost()) {
        db.select(
                "SELECT person FROM person_races WHERE ghost_key = ? LIMIT 1",
                ghostKey(record, racer))
            .mapTo(String.class)
            .findOne()
            .ifPresent(original -> add(db, record, attribution, racer, original));
      }
    }
  }

  static Page page(Handle db, String person, long before) {
    List<Map.Entry<Long, Race>> rows =
        db.select(
                """
                SELECT mine.id, race, started_at, size, format, racers, status, place, time_ms, moves,
                  (SELECT name FROM clubs WHERE clubs.id = club)
                FROM person_races AS mine
                WHERE person = ? AND mine.id < ? AND ghost = 0 ORDER BY mine.id DESC LIMIT ?""",
                person,
                before,
                PAGE + 1)
            .map((row, context) -> Map.entry(row.getLong(1), race(row)))
            .list();
    return new Page(
        rows.stream().limit(PAGE).map(Map.Entry::getValue).toList(),
        rows.size() > PAGE ? rows.get(PAGE - 1).getKey().toString() : null);
  }

  /** Smallest size first. Of equal times the earlier counts, and a void race does not. */
  static List<Best> bests(Handle db, String person) {
    return db
        .select(
            """
            SELECT size, fair_ms, race FROM person_races WHERE id IN (
              SELECT (SELECT id FROM person_races AS mine WHERE person = sizes.person AND size = sizes.size AND fair_ms IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM club_races WHERE race = mine.race AND void = 1) ORDER BY fair_ms, id LIMIT 1)
              FROM (SELECT DISTINCT person, size FROM person_races WHERE person = ? AND fair_ms IS NOT NULL) AS sizes)""",
            person)
        .map((row, context) -> new Best(row.getString(1), row.getInt(2), row.getString(3)))
        .list()
        .stream()
        .sorted(Comparator.comparingInt(best -> Size.parse(best.size()).cells()))
        .toList();
  }

  static Optional<String> personBehind(Handle db, String race, String racer) {
    return db.select(
            "SELECT person FROM person_races WHERE race = ? AND racer = ? AND ghost = 0",
            race,
            racer)
        .mapTo(String.class)
        .findOne();
  }

  /** Newest first. */
  static List<Mention> mentions(Handle db, String person, int limit) {
    return db.select(
            "SELECT race, racer, ghost_key FROM person_races WHERE person = ? ORDER BY id DESC LIMIT ?",
            person,
            limit)
        .map((row, context) -> new Mention(row.getString(1), row.getString(2), row.getString(3)))
        .list();
  }

  static void delete(Handle db, Mention mention) {
    db.execute(
        "DELETE FROM person_races WHERE race = ? AND racer = ?", mention.race(), mention.racer());
  }

  static void deleteSomeOfAbsent(Handle db, String person, Instant cutoff) {
    db.execute(
        """
        DELETE FROM person_races WHERE id IN (SELECT mine.id FROM person_races AS mine JOIN people ON people.id = person
        WHERE person = ? AND seen_at < ? LIMIT 25)""",
        person,
        cutoff.getEpochSecond());
  }

  private static void add(
      Handle db,
      RaceRecord record,
      Attribution attribution,
      RaceRecord.RecordedRacer racer,
      String person) {
    Settings settings = record.settings();

    boolean fair = !racer.ghost() && !attribution.chosenBoard() && CountedRace.isTimed(record);
    db.execute(
        """
        INSERT INTO person_races (person, race, racer, ghost, ghost_key, started_at, size, format, racers, status, place, time_ms, fair_ms, moves, club)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
        person,
        record.id(),
        racer.id(),
        Columns.flag(racer.ghost()),
        ghostKey(record, racer),
        record.startedAt(),
        settings.size().toString(),
        Columns.word(settings.format()),
        record.players().size(),
        Columns.word(racer.status()),
        racer.place(),
        racer.timeMs(),
        fair ? racer.timeMs() : null,
        racer.steps().length(),
        attribution.club());
    PeopleTables.noteIfForgotten(db, person);
  }

  private static String ghostKey(RaceRecord record, RaceRecord.RecordedRacer racer) {
    return Secrets.ghostKey(record.seed(), racer.name());
  }

  private static Race race(ResultSet row) throws SQLException {
    return new Race(
        row.getString(2),
        row.getString(3),
        row.getString(4),
        row.getString(5),
        row.getInt(6),
        row.getString(7),
        Columns.integer(row, 8),
        Columns.integer(row, 9),
        row.getInt(10),
        row.getString(11));
  }
}
