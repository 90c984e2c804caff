package fifteen.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.text.Normalizer.Form.NFC;
import static java.text.Normalizer.Form.NFD;
import static java.text.Normalizer.normalize;
import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.room.Secrets;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The server's password, if it has one, and the cookie that stands for it. */
final class ServerPassword {
  private static final String COOKIE = "fifteen_login";
  private static final String BEARER = "Bearer ";
  private static final int COOKIE_SECONDS = (int) Duration.ofDays(365).toSeconds();

  private final String secret;
  private final Site site;
  private final boolean required;
  private final AddressLimit wrongPasswords = new AddressLimit(30, "wrong passwords");

  /** The password's keyed digest. A new password therefore logs everyone out. */
  private final String cookie;

  /** Digests of the password as programs send it. HTTP reads even a UTF-8 header as Latin-1. */
  private final List<String> bearers;

  ServerPassword(String password, String secret, Site site) {
    this.secret = secret;
    this.site = site;
    required = !password.isEmpty();
    cookie = required ? digestOf(password) : "";
    bearers =
        Stream.of(password, normalize(password, NFC), normalize(password, NFD))
            .filter(unused -> required)
            .flatMap(text -> Stream.of(text, new String(text.getBytes(UTF_8), ISO_8859_1)))
            .map(this::digestOf)
            .toList();
  }

  /** The visitor, or a refusal if the server has a password and they have not shown it. */
  Visitor admit(Context ctx) {
    if (required && !Secrets.same(requireNonNullElse(ctx.cookie(COOKIE), ""), cookie)) {
      String authorization = requireNonNullElse(ctx.header("Authorization"), "");
      if (!authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
        throw new Refusal(ErrorCode.UNAUTHORIZED, "This server has a password. Log in first.");
      }
      check(ctx, authorization.substring(BEARER.length()), bearers);
    }
    return new Visitor(Received.of(ctx).address(), required, null);
  }

  void logIn(Context ctx, String password) {
    if (required) {
      check(ctx, password, List.of(cookie));
      boolean https =
          site.proxies().isHttps(ctx) || String.valueOf(ctx.header("Origin")).startsWith("https:");
      var login = new Cookie(COOKIE, cookie, site.basePath(), COOKIE_SECONDS, https);
      login.setHttpOnly(true);
      login.setSameSite(SameSite.LAX);
      ctx.cookie(login);
    }
  }

  /** One at a time, so that guesses sent together cannot all pass under the limit. */
  private synchronized void check(Context ctx, String offered, List<String> accepted) {
    String address = Received.of(ctx).address();
    wrongPasswords.require(address);
    String digest = digestOf(offered);
    if (accepted.stream().noneMatch(right -> Secrets.same(digest, right))) {
      wrongPasswords.take(address);
      throw new Refusal(ErrorCode.UNAUTHORIZED, "That is not this server's password.");
    }
  }

  private String digestOf(String password) {
    return Secrets.digestPassword(secret, "login|" + password);
  }
}
