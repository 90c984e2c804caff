package fifteen.server.http;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The client's scripts, styles and fonts. Their names hold a hash, so browsers keep them for good.
 */
final class Assets {
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*\\.(\\w+)");
  private static final Map<String, String> TYPES =
      Map.of(
          "js",
          "text/javascript; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "svg",
          "image/svg+xml",
          "png",
          "image/png",
          "woff2",
          "font/woff2");

  /** Bounded by what the jar holds. */
  private final Map<String, byte[]> gzipped = new ConcurrentHashMap<>();

  void addTo(RoutesConfig routes) {
    routes.get("/assets/{name}", this::serve);
  }

  static Optional<byte[]> read(String path) {
    try (InputStream in = Assets.class.getResourceAsStream("/web/" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void serve(Context ctx) throws IOException {
    Matcher name = NAME.matcher(ctx.pathParam("name"));
    byte[] packed =
        name.matches()
            ? gzipped.computeIfAbsent(
                name.group(), file -> read("assets/" + file).map(Assets::gzip).orElse(null))
            : null;
    if (packed == null) {
      throw new Refusal(ErrorCode.NOT_FOUND, "There is no such file. Reload the page.");
    }
    ctx.header("Cache-Control", "public, max-age=31536000, immutable")
        .contentType(TYPES.getOrDefault(name.group(1), "application/octet-stream"));
    InputStream bytes = new ByteArrayInputStream(packed);
    ctx.result(Exchange.chooseGzip(ctx) ? bytes : new GZIPInputStream(bytes));
  }

  private static byte[] gzip(byte[] plain) {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }
}
