package fifteen.server.http;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import io.javalin.http.Context;
import java.net.URI;
import java.util.Locale;

/** Keeps other sites' pages from using a visitor's browser against this server. */
final class OriginCheck {
  private final Site site;

  private final ThrottledLog log;

  OriginCheck(Site site, ThrottledLog log) {
    this.site = site;

    this.log = log;
  }

  /** A request with no origin comes from a program, and is allowed. */
  void require(Context ctx) {
    String origin = ctx.header("Origin");
    if (origin == null || isOwn(normal(origin), site.proxies().host(ctx))) {
      return;
    }
    log.warn(
        "Refused a page from {}. If players do use that address, set FIFTEEN_PUBLIC_URL to it.",
        origin.substring(0, Math.min(100, origin.length())));
    throw new Refusal(ErrorCode.BAD_ORIGIN, Reason.UNKNOWN_ORIGIN);
  }

  private boolean isOwn(String origin, String host) {
    URI url = site.publicUrl();
    return origin.equals(normal("http://" + host))
        || origin.equals(normal("https://" + host))
        || (url != null && origin.equals(normal(url.getScheme() + "://" + url.getRawAuthority())));
  }

  private static String normal(String origin) {
    String lower = origin.toLowerCase(Locale.ROOT);
    String defaultPort = lower.startsWith("https:") ? ":443" : ":80";
    return lower.endsWith(defaultPort)
        ? lower.substring(0, lower.length() - defaultPort.length())
        : lower;
  }
}
