package fifteen.server.store;

import static fifteen.server.store.Columns.integer;
import static fifteen.server.store.Columns.word;
import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.SeriesKind;
import fifteen.protocol.message.SeriesView;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The series that ended in clubs' rooms. A place on a podium points at its racer's row in one of
 * the rounds, so it has that row's name, and loses it with that row.
 */
public final class ClubSeriesTables {
  /** {@code races} has each round's id, and {@code team} is the one team that won, if there is. */
  public record Series(
      long number,
      Instant lastStartedAt,
      String kind,
      List<String> races,
      @Nullable Integer team,
      List<Place> podium) {}

  public record Place(String name, int place, int score) {}

  private static final int PLACES = 3;

  /** Many can tie. */
  private static final int MAX_NAMES = 12;

  private ClubSeriesTables() {}

  /** For the transaction that adds the series' last race, which has that {@code number}. */
  static void add(Handle db, String club, long number, SeriesKind kind, SeriesView series) {
    List<SeriesView.TeamScore> best =
        series.teams().stream().filter(team -> team.place() == 1).toList();
    db.execute(
        "INSERT INTO club_series VALUES (?, ?, ?, ?, ?)",
        number,
        club,
        word(kind),
        String.join(" ", series.races()),
        best.size() == 1 ? best.get(0).team() : null);
    List<SeriesView.SeriesRow> podium =
        series.table().stream()
            .filter(row -> requireNonNullElse(row.place(), Integer.MAX_VALUE) <= PLACES)
            .limit(MAX_NAMES)
            .toList();
    for (SeriesView.SeriesRow row : podium) {
      db.createUpdate(
              """
              INSERT INTO club_podiums SELECT :series, :rank, number, position, :place, :score
              FROM club_races JOIN club_results ON club_results.race = number
              WHERE club_races.race IN (<races>) AND player = :player ORDER BY number DESC LIMIT 1""")
          .bind("series", number)
          .bind("rank", podium.indexOf(row))
          .bind("place", row.place())
          .bind("score", row.score())
          .bind("player", row.id())
          .bindList("races", series.races())
          .execute();
    }
  }

  /** Newest first. One whose last race is void is left out. */
  static List<Series> before(Handle db, String club, long number, int limit) {
    return db.select(
            """
            SELECT number, started_at, kind, rounds, team FROM club_series JOIN club_races ON number = club_series.race
            WHERE club_series.club = ? AND club_series.race < ? AND void = 0 ORDER BY club_series.race DESC LIMIT ?""",
            club,
            number,
            limit)
        .map(
            (row, context) ->
                new Series(
                    row.getLong(1),
                    Instant.ofEpochMilli(row.getLong(2)),
                    row.getString(3),
                    List.of(row.getString(4).split(" ", -1)),
                    integer(row, 5),
                    podium(db, row.getLong(1))))
        .list();
  }

  private static List<Place> podium(Handle db, long series) {
    return db.select(
            """
            SELECT coalesce(result.name, people.name), podium.place, score
            FROM club_podiums AS podium JOIN club_results AS result USING (race, position)
            LEFT JOIN club_racers ON club_racers.number = racer %s
            WHERE series = ? ORDER BY rank"""
                .formatted(MemberTables.JOIN_NAMES),
            series)
        .map(
            (row, context) ->
                new Place(
                    requireNonNullElse(row.getString(1), Forgetting.NAME.text()),
                    row.getInt(2),
                    row.getInt(3)))
        .list();
  }
}
