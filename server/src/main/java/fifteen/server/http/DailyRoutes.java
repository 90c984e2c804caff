package fifteen.server.http;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.ClubRole;
import fifteen.server.club.DailyBoard;
import fifteen.server.cluster.Directory;
import fifteen.server.store.ClubRaceTables;
import fifteen.server.store.ClubStore;
import fifteen.server.store.DailyReplay;
import fifteen.server.store.DailyTables;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A club's daily board: the one attempt, and each day's results. */
final class DailyRoutes {
  private record Result(@JsonUnwrapped ClubRaceTables.Player player, @Nullable String race) {}

  private record Day(
      String date, String size, boolean played, List<Result> results, @Nullable String replay) {}

  private final ClubStore clubs;
  private final Directory rooms;

  DailyRoutes(ClubStore clubs, Directory rooms) {
    this.clubs = clubs;
    this.rooms = rooms;
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/clubs/{club}/daily", this::play);
    routes.get("/api/clubs/{club}/daily", this::show);
    routes.beforeMatched("/api/races/{id}", this::guardRecord);
    routes.beforeMatched("/api/races/{id}/review", this::guardRecord);
    routes.beforeMatched("/api/races/{id}/ghosts", this::guardGhosts);
  }

  private void play(Context ctx) {
    Club club = ClubRoutes.withRole(ctx, clubs, ClubRole.MEMBER);
    LocalDate today = clubs.today(club);
    if (hasSpent(ctx, club, today)) {
      throw new Refusal(ErrorCode.ALREADY_PLAYED, Reason.DAILY_PLAYED_TODAY);
    }
    Responses.whenReady(
        ctx,
        rooms.openDailyRoom(club.id(), today, Requests.visitor(ctx)),
        code -> Responses.json(ctx, Map.of("code", code)));
  }

  private void show(Context ctx) {
    Club club = ClubRoutes.visible(ctx, clubs);
    LocalDate today = clubs.today(club);
    String asked = ctx.queryParam("date");
    LocalDate date = asked == null ? today : parseDate(asked);
    if (date.isAfter(today)) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.DAY_TO_COME, today);
    }
    List<DailyTables.Attempt> attempts = clubs.attempts(club, date);
    boolean past = date.isBefore(today);
    boolean ended = hasEnded(ctx, attempts);
    Responses.json(
        ctx,
        new Day(
            date.toString(),
            DailyBoard.SETTINGS.size().toString(),
            past ? ended : hasSpent(ctx, club, today),
            attempts.stream()
                .map(attempt -> new Result(attempt.player(), past || ended ? attempt.race() : null))
                .toList(),
            past ? DailyReplay.idFor(attempts).orElse(null) : null));
  }

  /** A friend may pass on the link to their replay before the others have played. */
  private void guardRecord(Context ctx) {
    if (clubs
        .playingToday(ctx.pathParam("id"))
        .filter(club -> !hasEnded(ctx, clubs.attempts(club, clubs.today(club))))
        .isPresent()) {
      throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.DAILY_HIDDEN);
    }
  }

  /** Anyone with its code could enter the ghosts' room. */
  private void guardGhosts(Context ctx) {
    if (clubs.playingToday(ctx.pathParam("id")).isPresent()) {
      throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.DAILY_GHOSTS_HIDDEN);
    }
  }

  private static boolean hasSpent(Context ctx, Club club, LocalDate day) {
    return club.member(Requests.visitor(ctx).person())
        .filter(member -> member.streak().hasPlayed(day))
        .isPresent();
  }

  /** One who is in the middle of their attempt may not study the others'. */
  private static boolean hasEnded(Context ctx, List<DailyTables.Attempt> attempts) {
    String sender = Requests.visitor(ctx).person();
    return sender != null
        && attempts.stream().anyMatch(attempt -> sender.equals(attempt.player().person()));
  }

  private static LocalDate parseDate(String text) {
    try {
      return LocalDate.parse(text);
    } catch (DateTimeParseException e) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.BAD_DATE);
    }
  }
}
