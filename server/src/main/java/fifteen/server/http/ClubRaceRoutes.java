package fifteen.server.http;

import com.fasterxml.jackson.annotation.JsonProperty;
import fifteen.server.club.Club;
import fifteen.server.store.ClubRaceTables;
import fifteen.server.store.ClubSeriesTables;
import fifteen.server.store.ClubStore;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The past races of a club's room, a page at a time or all as CSV, and its series. */
final class ClubRaceRoutes {
  static final int PAGE = 20;

  private record Row(
      String id,
      String startedAt,
      String size,
      String format,
      boolean counts,
      @JsonProperty("void") boolean isVoid,
      List<ClubRaceTables.Player> players) {}

  private record Page(List<Row> races, @Nullable String next) {}

  private record SeriesRow(
      String id,
      String lastStartedAt,
      String kind,
      List<String> races,
      @Nullable Integer team,
      List<ClubSeriesTables.Place> podium) {}

  private record SeriesPage(List<SeriesRow> series, @Nullable String next) {}

  private final ClubStore clubs;

  ClubRaceRoutes(ClubStore clubs) {
    this.clubs = clubs;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/clubs/{club}/races", this::list);
    routes.get("/api/clubs/{club}/races.csv", this::download);
    routes.get("/api/clubs/{club}/series", this::listSeries);
  }

  private void list(Context ctx) {
    Club club = ClubRoutes.visible(ctx, clubs);
    List<ClubRaceTables.Race> races = clubs.races(club, Requests.before(ctx), PAGE + 1);
    Responses.json(
        ctx,
        new Page(
            races.stream().limit(PAGE).map(ClubRaceRoutes::row).toList(),
            races.size() > PAGE ? String.valueOf(races.get(PAGE - 1).number()) : null));
  }

  private void listSeries(Context ctx) {
    List<ClubSeriesTables.Series> found =
        clubs.series(ClubRoutes.visible(ctx, clubs), Requests.before(ctx), PAGE + 1);
    Responses.json(
        ctx,
        new SeriesPage(
            found.stream()
                .limit(PAGE)
                .map(
                    series ->
                        new SeriesRow(
                            series.races().get(series.races().size() - 1),
                            series.lastStartedAt().toString(),
                            series.kind(),
                            series.races(),
                            series.team(),
                            series.podium()))
                .toList(),
            found.size() > PAGE ? String.valueOf(found.get(PAGE - 1).number()) : null));
  }

  private void download(Context ctx) {
    Club club = ClubRoutes.visible(ctx, clubs);
    ctx.contentType("text/csv; charset=utf-8")
        .header("Content-Disposition", "attachment; filename=\"races.csv\"")
        .result(RacesCsv.of(clubs, club));
  }

  private static Row row(ClubRaceTables.Race race) {
    return new Row(
        race.id(),
        race.startedAt().toString(),
        race.size().toString(),
        race.format(),
        race.counts(),
        race.isVoid(),
        race.players());
  }
}
