package fifteen.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.text.Normalizer.Form.NFC;
import static java.text.Normalizer.Form.NFD;
import static java.text.Normalizer.normalize;
import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.hub.limits.Guesses;
import fifteen.server.room.Secrets;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The server's or the operator's password, if there is one, and the cookie that stands for it. */
final class Password {
  enum Realm {
    SERVER("login", Duration.ofDays(365), Reason.SERVER_HAS_PASSWORD, Reason.WRONG_SERVER_PASSWORD),
    OPERATOR("admin", Duration.ofDays(1), Reason.ONLY_OPERATOR, Reason.WRONG_OPERATOR_PASSWORD);

    private final String label;
    private final Duration cookieAge;
    private final Reason ifMissing;
    private final Reason ifWrong;

    Realm(String label, Duration cookieAge, Reason ifMissing, Reason ifWrong) {
      this.label = label;
      this.cookieAge = cookieAge;
      this.ifMissing = ifMissing;
      this.ifWrong = ifWrong;
    }

    private String cookieName() {
      return "fifteen_" + label;
    }
  }

  private static final String BEARER = "Bearer ";

  private final Realm realm;
  private final String secret;
  private final Site site;
  private final boolean required;
  private final AddressLimit wrongPasswords;

  /** The password's keyed digest. A new password therefore logs everyone out. */
  private final String cookie;

  /** Digests of the password as programs send it. HTTP reads even a UTF-8 header as Latin-1. */
  private final List<String> bearers;

  Password(Realm realm, String password, String secret, Site site, Guesses guesses) {
    wrongPasswords = guesses.limit(realm.label, 30, Reason.TOO_MANY_WRONG_PASSWORDS);
    this.realm = realm;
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
    require(ctx);
    return new Visitor(Received.of(ctx).address(), required, null);
  }

  void require(Context ctx) {
    if (required && !Secrets.same(requireNonNullElse(ctx.cookie(realm.cookieName()), ""), cookie)) {
      String authorization = requireNonNullElse(ctx.header("Authorization"), "");
      if (!authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
        throw new Refusal(ErrorCode.UNAUTHORIZED, realm.ifMissing);
      }
      check(ctx, authorization.substring(BEARER.length()), bearers);
    }
  }

  void logIn(Context ctx) {
    String password = Codec.readText(Requests.body(ctx), "password");
    if (required) {
      check(ctx, password, List.of(cookie));
      Responses.cookie(ctx, site, realm.cookieName(), cookie, realm.cookieAge);
    }
    ctx.status(HttpStatus.NO_CONTENT);
  }

  /** One at a time, so that guesses sent together cannot all pass under the limit. */
  private synchronized void check(Context ctx, String offered, List<String> accepted) {
    String address = Received.of(ctx).address();
    wrongPasswords.require(address);
    String digest = digestOf(offered);
    if (accepted.stream().noneMatch(right -> Secrets.same(digest, right))) {
      wrongPasswords.take(address);
      throw new Refusal(ErrorCode.UNAUTHORIZED, realm.ifWrong);
    }
  }

  private String digestOf(String password) {
    return Secrets.digestPassword(secret, realm.label + "|" + password);
  }
}
