package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import org.owasp.encoder.Encode;

/** The client's one HTML page, at each address that it knows, titled for link previews. */
final class Pages {
  private static final String NAME = "Fifteen Race";
  private static final String DESCRIPTION =
      "Same shuffle. First to solve it wins. No account needed.";

  private static final String CLUB_DESCRIPTION =
      "Race on the same sliding puzzle, try the board of the day, and climb the table.";
  private static final String IMAGE = "preview.png";

  private static final Map<String, String> TITLES =
      Map.of(
          "/",
          NAME,
          "/r/{code}/watch",
          "Watch the race · " + NAME,
          "/r/{code}/overlay",
          "Overlay · " + NAME,
          "/s/{token}",
          "Watch the race · " + NAME,
          "/s/{token}/overlay",
          "Overlay · " + NAME,
          "/replay/{id}",
          "Replay · " + NAME,
          "/me",
          "You · " + NAME,
          "/practice",
          "Practice · " + NAME,
          "/practice/history",
          "History · " + NAME,
          "/learn",
          "Learn to solve it · " + NAME);

  private final Site site;
  private final Previews previews;
  private final String template;

  Pages(Site site, Previews previews) {
    this.site = site;
    this.previews = previews;
    try (InputStream page = Pages.class.getResourceAsStream("/web/index.html")) {
      template =
          page == null
              ? "This jar was built without its client."
              : new String(page.readAllBytes(), UTF_8)
                  .replace("<base href=\"/\">", "<base href=\"" + site.basePath() + "\">");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void addTo(RoutesConfig routes) {
    TITLES.forEach((path, title) -> add(routes, path, ctx -> show(ctx, title)));
    add(routes, "/r/{code}", this::showRoom);
    add(routes, "/c/{id}", this::showClub);
    add(routes, "/" + IMAGE, Pages::showImage);
  }

  void addAdminTo(RoutesConfig routes) {
    routes.get("/admin", ctx -> show(ctx, "Operator · " + NAME));
  }

  /** For an address that it does not know, the client says so and offers the way home. */
  void showNotFound(Context ctx) {
    show(ctx.status(HttpStatus.NOT_FOUND), NAME);
  }

  private static void add(RoutesConfig routes, String path, Handler handler) {
    routes.get(path, handler);
    routes.head(path, handler);
  }

  private static void showImage(Context ctx) {
    ctx.contentType("image/png")
        .header("Cache-Control", "public, max-age=86400")
        .result(requireNonNull(Pages.class.getResourceAsStream("/" + IMAGE)));
  }

  private void showRoom(Context ctx) {
    Responses.whenReady(
        ctx,
        previews.nameOfRoomsClub(ctx, ctx.pathParam("code")),
        club -> show(ctx, "Come and race" + club.map(" with "::concat).orElse("") + " · " + NAME));
  }

  private void showClub(Context ctx) {
    String club = previews.nameOfClub(ctx.pathParam("id")).orElse("A club");
    show(ctx, club + " · " + NAME, CLUB_DESCRIPTION);
  }

  private void show(Context ctx, String title) {
    show(ctx, title, DESCRIPTION);
  }

  private void show(Context ctx, String title, String description) {
    String head =
        """
        <title>%1$s</title>
            <meta name="description" content="%2$s">
            <meta property="og:type" content="website">
            <meta property="og:title" content="%1$s">
            <meta property="og:description" content="%2$s">
            <meta property="og:image" content="%3$s">
            <meta name="twitter:card" content="summary_large_image">"""
            .formatted(Encode.forHtml(title), description, Encode.forHtml(baseUrl(ctx) + IMAGE));
    ctx.contentType("text/html; charset=utf-8")
        .result(template.replace("<title>" + NAME + "</title>", head).getBytes(UTF_8));
  }

  /** Chat programs take only an absolute address for the image. */
  private String baseUrl(Context ctx) {
    URI publicUrl = site.publicUrl();
    return publicUrl != null
        ? publicUrl.toString()
        : (site.proxies().isHttps(ctx) ? "https://" : "http://") + ctx.host() + "/";
  }
}
