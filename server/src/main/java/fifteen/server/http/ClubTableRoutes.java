package fifteen.server.http;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.ClubRole;
import fifteen.server.club.Member;
import fifteen.server.club.Period;
import fifteen.server.club.RatingHistory;
import fifteen.server.club.Standings;
import fifteen.server.store.ClubStore;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A club as its page shows it: members, tables, ratings and head-to-head scores. */
final class ClubTableRoutes {
  private record Overview(
      String id,
      String name,
      String timeZone,
      boolean open,
      @Nullable ClubRole you,
      ClubRooms.@Nullable Presence room,
      List<MemberRow> members) {}

  private record MemberRow(
      String id, String name, ClubRole role, int races, int wins, int rating, int streak) {}

  private record Career(List<RatingHistory.Point> ratings, List<Standings.Versus> versus) {}

  private final ClubStore clubs;
  private final ClubRooms rooms;

  ClubTableRoutes(ClubStore clubs, ClubRooms rooms) {
    this.clubs = clubs;
    this.rooms = rooms;
  }

  void addTo(RoutesConfig routes) {
    routes.get("/api/clubs/{club}", this::overview);
    routes.get("/api/clubs/{club}/table", this::table);
    routes.get("/api/clubs/{club}/members/{person}", this::career);
  }

  private void overview(Context ctx) {
    Club club = ClubRoutes.visible(ctx, clubs);
    ClubRole you = club.member(Requests.visitor(ctx).person()).map(Member::role).orElse(null);
    CompletableFuture<Optional<ClubRooms.Presence>> room =
        you == null ? CompletableFuture.completedFuture(Optional.empty()) : rooms.presence(club);
    Responses.whenReady(
        ctx,
        clubs.standings(club).thenCombine(room, Map::entry),
        found ->
            Responses.json(
                ctx,
                new Overview(
                    club.id(),
                    club.name(),
                    club.calendar().zone().getId(),
                    club.open(),
                    you,
                    found.getValue().orElse(null),
                    members(club, found.getKey()))));
  }

  private List<MemberRow> members(Club club, Standings standings) {
    LocalDate today = clubs.today(club);
    return standings.table(club, Period.ALL).stream()
        .map(
            row -> {
              Member member = club.requireMember(row.person());
              return new MemberRow(
                  row.person(),
                  row.name(),
                  member.role(),
                  row.races(),
                  row.wins(),
                  row.rating(),
                  member.streak().daysOn(today));
            })
        .toList();
  }

  private void table(Context ctx) {
    Club club = ClubRoutes.visible(ctx, clubs);
    Period period =
        switch (Objects.requireNonNullElse(ctx.queryParam("period"), "all")) {
          case "week" -> Period.WEEK;
          case "month" -> Period.MONTH;
          case "all" -> Period.ALL;
          default ->
              throw new Refusal(
                  ErrorCode.BAD_MESSAGE, Reason.NOT_A_CHOICE, "period", "week, month, all");
        };
    Responses.whenReady(
        ctx,
        clubs.standings(club),
        standings -> Responses.json(ctx, Map.of("rows", standings.table(club, period))));
  }

  private void career(Context ctx) {
    Club club = ClubRoutes.visible(ctx, clubs);
    Member member = club.requireMember(ctx.pathParam("person"));
    Responses.whenReady(
        ctx,
        clubs.standings(club),
        standings ->
            Responses.json(
                ctx, new Career(standings.history(member), standings.versus(club, member))));
  }
}
