package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/** The client's one HTML page, at each address that it knows, titled for link previews. */
final class Pages {
  private static final String NAME = "Fifteen Race";
  private static final String DESCRIPTION =
      "Same shuffle. First to solve it wins. No account needed.";

  /** Every title is a constant: nothing from a request or a room gets into the markup. */
  private static final Map<String, String> TITLES =
      Map.of(
          "/",
          NAME,
          "/r/{code}",
          "Come and race · " + NAME,
          "/r/{code}/watch",
          "Watch the race · " + NAME,
          "/r/{code}/overlay",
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

  private final String template;

  Pages(Site site) {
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
    TITLES.forEach(
        (path, title) -> {
          routes.get(path, ctx -> show(ctx, title));
          routes.head(path, ctx -> show(ctx, title));
        });
  }

  void addAdminTo(RoutesConfig routes) {
    routes.get("/admin", ctx -> show(ctx, "Operator · " + NAME));
  }

  /** For an address that it does not know, the client says so and offers the way home. */
  void showNotFound(Context ctx) {
    show(ctx.status(HttpStatus.NOT_FOUND), NAME);
  }

  private void show(Context ctx, String title) {
    String head =
        """
        <title>%1$s</title>
            <meta name="description" content="%2$s">
            <meta property="og:type" content="website">
            <meta property="og:title" content="%1$s">
            <meta property="og:description" content="%2$s">"""
            .formatted(title, DESCRIPTION);
    ctx.contentType("text/html; charset=utf-8")
        .result(template.replace("<title>" + NAME + "</title>", head).getBytes(UTF_8));
  }
}
