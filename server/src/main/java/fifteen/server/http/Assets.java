package fifteen.server.http;

import io.javalin.compression.CompressionStrategy;
import io.javalin.compression.Gzip;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.JavalinStaticResourceHandler;
import java.util.Map;

/** The client's scripts, styles and fonts. Their names hold a hash, so browsers may keep them. */
final class Assets {
  static final String PATH = "assets/";

  private static final String FOLDER = "/web/assets";

  private Assets() {}

  static void addTo(JavalinConfig config) {
    // Each asset is gzipped once. Nothing else is gzipped while a visitor waits.
    config.http.compressionStrategy = new CompressionStrategy(null, new Gzip());
    config.http.compressionStrategy.setDefaultMinSizeForCompression(Integer.MAX_VALUE);
    if (Assets.class.getResource(FOLDER) == null) {
      return; // built without the client
    }
    // The default handler would hold an index of the whole jar, which takes 14 MB of heap.
    var handler = new JavalinStaticResourceHandler();
    handler.init(
        config.http.compressionStrategy); // Javalin does this only after it starts to listen
    config.resourceHandler(handler);
    config.staticFiles.add(
        files -> {
          files.hostedPath = "/" + PATH;
          files.directory = FOLDER;
          files.precompressMaxSize = Integer.MAX_VALUE;
          files.headers =
              Map.of(
                  "Cache-Control", "public, max-age=31536000, immutable",
                  "Vary", "Accept-Encoding");
          files.mimeTypes.add("text/javascript; charset=utf-8", "js");
          files.mimeTypes.add("text/css; charset=utf-8", "css");
        });
  }
}
