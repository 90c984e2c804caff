package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.server.hub.AddressLimit;
import fifteen.server.hub.Visitor;
import fifteen.server.room.Secrets;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The server's password, if it has one, and the cookie that stands for it. */
final class Access {
  private static final String COOKIE = "fifteen_login";
  private static final String BEARER = "Bearer ";
  private static final long COOKIE_SECONDS = Duration.ofDays(365).toSeconds();

  private final String secret;
  private final Site site;
  private final Forwarding forwarding;
  private final AddressLimit wrongPasswords = new AddressLimit(30, "wrong passwords");

  /** The password's keyed digest, which is also the cookie: a new password logs everyone out. */
  private final @Nullable String digest;

  Access(String password, String secret, Site site, Forwarding forwarding) {
    this.secret = secret;
    this.site = site;
    this.forwarding = forwarding;
    this.digest = password.isEmpty() ? null : digestOf(password);
  }

  /** The visitor, or a refusal if the server has a password and they have not shown it. */
  Visitor admit(Context ctx) {
    if (digest != null
        && !Secrets.same(Objects.requireNonNullElse(ctx.cookie(COOKIE), ""), digest)) {
      String authorization = Objects.requireNonNullElse(ctx.header("Authorization"), "");
      if (!authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
        throw new Refusal(ErrorCode.UNAUTHORIZED, "This server has a password. Log in first.");
      }
      // A header arrives as Latin-1, whichever of the two its sender meant.
      String latin1 = authorization.substring(BEARER.length());
      check(ctx, latin1, new String(latin1.getBytes(StandardCharsets.ISO_8859_1), UTF_8));
    }
    return new Visitor(forwarding.address(ctx), digest != null, false);
  }

  Visitor watcherWithKey(Context ctx) {
    return new Visitor(forwarding.address(ctx), false, true);
  }

  void logIn(Context ctx, String password) {
    if (digest != null) {
      check(ctx, password);
      boolean https =
          forwarding.isHttps(ctx) || String.valueOf(ctx.header("Origin")).startsWith("https:");
      ctx.header(
          "Set-Cookie",
          COOKIE
              + "="
              + digest
              + "; Path="
              + site.basePath()
              + "; Max-Age="
              + COOKIE_SECONDS
              + "; HttpOnly; SameSite=Lax"
              + (https ? "; Secure" : ""));
    }
  }

  /** One at a time, so that guesses sent together cannot all slip in under the limit. */
  private synchronized void check(Context ctx, String... readings) {
    String address = forwarding.address(ctx);
    wrongPasswords.require(address);
    if (Arrays.stream(readings)
        .noneMatch(reading -> Secrets.same(digestOf(reading), requireNonNull(digest)))) {
      wrongPasswords.take(address);
      throw new Refusal(ErrorCode.UNAUTHORIZED, "That is not this server's password.");
    }
  }

  private String digestOf(String password) {
    return Secrets.digestPassword(secret, "login|" + password);
  }
}
