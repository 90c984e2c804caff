package fifteen.server.store;

import static fifteen.server.store.Columns.flag;
import static fifteen.server.store.Columns.integer;
import static fifteen.server.store.Columns.word;
import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import fifteen.server.club.CountedRace;
import fifteen.server.room.Attribution;
import fifteen.server.series.EvenOut;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/**
 * The races run in clubs' rooms, with a row for each racer. A member's row has no name of its own,
 * so it follows theirs, and loses it when they are forgotten.
 */
public final class ClubRaceTables {
  /** {@code counts} is whether it would count were it not void. */
  public record Race(
      long number,
      String id,
      Instant startedAt,
      Size size,
      String format,
      boolean counts,
      boolean isVoid,
      List<Player> players) {}

  /** Only one who raced as a member, and is not forgotten, has a {@code person}. */
  public record Player(
      @Nullable String person,
      String name,
      String status,
      @Nullable Integer place,
      @Nullable Integer timeMs,
      int moves) {}

  private ClubRaceTables() {}

  /** For the transaction that adds the record. A race that is there already is left as it is. */
  static void add(Handle db, String club, RaceRecord record, Attribution attribution) {
    // Standings are counted on from the last number, so a club's races must commit in that order.
    db.execute("UPDATE clubs SET edition = edition WHERE id = ?", club);
    Map<String, Long> racers = racersOf(db, club, record, attribution);
    db.select(
            """
            INSERT INTO club_races (race, club, started_at, width, height, format, timed, rated, counts, void)
            SELECT ?, id, ?, ?, ?, ?, ?, ?, ?, 0 FROM clubs WHERE id = ? ON CONFLICT DO NOTHING RETURNING number""",
            record.id(),
            Instant.parse(record.startedAt()).toEpochMilli(),
            record.settings().width(),
            record.settings().height(),
            word(record.settings().format()),
            flag(CountedRace.isTimed(record)),
            flag(CountedRace.isRated(record)),
            flag(CountedRace.counts(record, attribution, racers.size())),
            club)
        .mapTo(long.class)
        .findOne()
        .ifPresent(
            number -> {
              addResults(db, number, record.players(), racers);
              SeriesView podium = attribution.podium();
              if (podium != null) {
                ClubSeriesTables.add(db, club, number, record.settings().series(), podium);
              }
            });
  }

  /** Newest first. */
  static List<Race> before(Handle db, String club, long number, int limit) {
    return db.select(
            """
            SELECT page.number, page.race, started_at, width, height, format, counts, void,
              CASE WHEN result.name IS NULL THEN person END, coalesce(result.name, people.name), status, place, time_ms, moves
            FROM (SELECT * FROM club_races WHERE club = ? AND number < ? ORDER BY number DESC LIMIT ?) AS page
            JOIN club_results AS result ON result.race = page.number
            LEFT JOIN club_racers ON club_racers.number = racer %s
            ORDER BY page.number DESC, position"""
                .formatted(MemberTables.JOIN_NAMES),
            club,
            number,
            limit)
        .reduceResultSet(
            new ArrayList<Race>(),
            (all, row, context) -> {
              if (all.isEmpty() || all.get(all.size() - 1).number != row.getLong(1)) {
                all.add(race(row));
              }
              all.get(all.size() - 1).players.add(player(row, 9));
              return all;
            });
  }

  /** The races that count, oldest first. */
  static List<CountedRace> countedAfter(Handle db, String club, long number, int limit) {
    return db.select(
            """
            SELECT number, started_at, timed, width, height, racer, time_ms, rated
            FROM (SELECT * FROM club_races WHERE club = ? AND number > ? AND counts = 1 AND void = 0 ORDER BY number LIMIT ?) AS page
            JOIN club_results AS result ON result.race = number WHERE racer IS NOT NULL ORDER BY number, position""",
            club,
            number,
            limit)
        .reduceResultSet(
            new ArrayList<CountedRace>(),
            (all, row, context) -> {
              if (all.isEmpty() || all.get(all.size() - 1).number() != row.getLong(1)) {
                all.add(
                    new CountedRace(
                        row.getLong(1),
                        Instant.ofEpochMilli(row.getLong(2)),
                        row.getBoolean(3) ? new Size(row.getInt(4), row.getInt(5)) : null,
                        row.getBoolean(8),
                        new ArrayList<>()));
              }
              all.get(all.size() - 1)
                  .results()
                  .add(new CountedRace.Result(row.getLong(6), integer(row, 7)));
              return all;
            });
  }

  /** Each member's latest times on that size, newest first, from the club's last 500 races. */
  static Map<String, List<Integer>> recentTimes(Handle db, String club, Size size) {
    return db.select(
            """
            SELECT person, time_ms FROM (SELECT * FROM club_races WHERE club = ? ORDER BY number DESC LIMIT 500) AS page
            JOIN club_results AS result ON result.race = page.number JOIN club_racers ON club_racers.number = racer
            WHERE timed = 1 AND void = 0 AND width = ? AND height = ? AND person IS NOT NULL AND time_ms IS NOT NULL
            ORDER BY page.number DESC""",
            club,
            size.width(),
            size.height())
        .reduceResultSet(
            new HashMap<String, List<Integer>>(),
            (all, row, context) -> {
              List<Integer> times =
                  all.computeIfAbsent(row.getString(1), person -> new ArrayList<>());
              if (times.size() < EvenOut.TIMES_USED) {
                times.add(row.getInt(2));
              }
              return all;
            });
  }

  /** The clubs with more than so many races, those that raced last first. */
  static List<String> largeClubs(Handle db, int races, int limit) {
    return db.select(
            "SELECT club FROM club_races GROUP BY club HAVING count(*) > ? ORDER BY max(number) DESC LIMIT ?",
            races,
            limit)
        .mapTo(String.class)
        .list();
  }

  /** False if the club has no such race. */
  static boolean setVoid(Handle db, String club, String race, boolean isVoid) {
    boolean found =
        db.execute(
                "UPDATE club_races SET void = ? WHERE race = ? AND club = ?",
                flag(isVoid),
                race,
                club)
            > 0;
    if (found) {
      startNewEdition(db, race);
    }
    return found;
  }

  /** Has the race's club counted again. Call it in the transaction that changes the race. */
  static void startNewEdition(Handle db, String race) {
    db.execute(
        "UPDATE clubs SET edition = edition + 1 WHERE id = (SELECT club FROM club_races WHERE race = ?)",
        race);
  }

  static void rename(Handle db, String race, String player, Name name) {
    db.execute(
        "UPDATE club_results SET name = ? WHERE race = (SELECT number FROM club_races WHERE race = ?) AND player = ?",
        name.text(),
        race,
        player);
  }

  /** Reads a player from six columns, in the order of the record's components. */
  static Player player(ResultSet row, int first) throws SQLException {
    return new Player(
        row.getString(first),
        requireNonNullElse(row.getString(first + 1), Forgetting.NAME.text()),
        row.getString(first + 2),
        integer(row, first + 3),
        integer(row, first + 4),
        row.getInt(first + 5));
  }

  /** The members, by their id in the record. Of two seats of one person, the better counts. */
  private static Map<String, Long> racersOf(
      Handle db, String club, RaceRecord record, Attribution attribution) {
    var racers = new HashMap<String, Long>();
    for (RecordedRacer player : record.players()) {
      Optional.ofNullable(attribution.people().get(player.id()))
          .flatMap(person -> MemberTables.member(db, club, person))
          .map(member -> MemberTables.racer(db, club, member))
          .filter(racer -> !racers.containsValue(racer))
          .ifPresent(racer -> racers.put(player.id(), racer));
    }
    return racers;
  }

  private static void addResults(
      Handle db, long race, List<RecordedRacer> players, Map<String, Long> racers) {
    try (PreparedBatch batch =
        db.prepareBatch("INSERT INTO club_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")) {
      for (RecordedRacer player : players) {
        Long racer = racers.get(player.id());
        batch.add(
            race,
            batch.size(),
            player.id(),
            racer,
            racer == null ? player.name().text() : null,
            word(player.status()),
            player.place(),
            player.timeMs(),
            player.steps().length());
      }
      batch.execute();
    }
  }

  private static Race race(ResultSet row) throws SQLException {
    return new Race(
        row.getLong(1),
        row.getString(2),
        Instant.ofEpochMilli(row.getLong(3)),
        new Size(row.getInt(4), row.getInt(5)),
        row.getString(6),
        row.getBoolean(7),
        row.getBoolean(8),
        new ArrayList<>());
  }
}
