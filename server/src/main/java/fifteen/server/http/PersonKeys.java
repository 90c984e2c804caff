package fifteen.server.http;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.Limits;
import fifteen.server.hub.Visitor;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.hub.limits.Guesses;
import fifteen.server.store.DatabaseAwayException;
import fifteen.server.store.People;
import fifteen.server.store.Person;
import fifteen.server.store.StoreException;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows a person by the key in their header or cookie. */
final class PersonKeys {
  /** What a request's key came to. Only routes that need a person throw the failure. */
  private record Sender(String key, @Nullable Person person, @Nullable RuntimeException failure) {}

  /** Room for a school whose cookies are all stale. */
  static final int WRONG_KEYS_PER_MINUTE = 600;

  private static final String HEADER = "Fifteen-Key";
  private static final String COOKIE = "fifteen_key";
  private static final String SENDER = "fifteen.sender";

  /** The longest that browsers allow. Each visit starts it again. */
  private static final Duration COOKIE_AGE = Duration.ofDays(400);

  private final People people;
  private final Site site;
  private final AddressLimit wrongKeys;

  /** Digests of keys that worked lately. One who guesses cannot lock their neighbours out. */
  private final Cache<String, Boolean> proven = Caffeine.newBuilder().maximumSize(10_000).build();

  PersonKeys(People people, Site site, Limits limits, Guesses guesses) {
    this.people = people;
    this.site = site;
    wrongKeys =
        guesses.limit(
            "keys",
            limits.roomsPerMinute() > 0 ? WRONG_KEYS_PER_MINUTE : 0,
            Reason.TOO_MANY_UNKNOWN_KEYS);
  }

  /** The sender of a request that has been through {@link #identify}, or a refusal. */
  static Person person(Context ctx) {
    Sender sender = ctx.attribute(SENDER);
    if (sender != null && sender.person != null) {
      return sender.person;
    }
    throw sender != null && sender.failure != null ? sender.failure : unknownKey();
  }

  /** True if the request has no key, or one that is certainly nobody's. */
  static boolean isGuest(Context ctx) {
    Sender sender = ctx.attribute(SENDER);
    return sender == null
        || (sender.failure instanceof Refusal refusal && refusal.code() == ErrorCode.UNKNOWN_KEY);
  }

  /** True if the request has a key that could not be looked up just now. */
  static boolean isUnchecked(Context ctx) {
    Sender sender = ctx.attribute(SENDER);
    return sender != null && sender.failure instanceof DatabaseAwayException;
  }

  /** The key that {@link #person} came with. */
  static String key(Context ctx) {
    var unused = person(ctx);
    return requireNonNull(ctx.<Sender>attribute(SENDER)).key;
  }

  static Refusal unknownKey() {
    return new Refusal(ErrorCode.UNKNOWN_KEY, Reason.UNKNOWN_KEY);
  }

  /** The visitor as the person whose key they sent. With no key that works, they stay a guest. */
  Visitor identify(Context ctx, Visitor visitor) {
    String key = Optional.ofNullable(ctx.header(HEADER)).orElseGet(() -> ctx.cookie(COOKIE));
    if (key == null || key.isEmpty()) {
      return visitor;
    }
    try {
      Person person = holderOf(ctx, key);
      ctx.attribute(SENDER, new Sender(key, person, null));
      return visitor.withPerson(person.id());
    } catch (Refusal | StoreException failure) {
      ctx.attribute(SENDER, new Sender(key, null, failure));
      return visitor;
    }
  }

  /** Refuses a key that is nobody's, and counts it against the address. */
  Person holderOf(Context ctx, String key) {
    String address = Received.of(ctx).address();
    String digest = people.digestOf(key);
    if (proven.getIfPresent(digest) == null) {
      wrongKeys.require(address);
    }
    Optional<Person> holder = people.withKey(key);
    if (holder.isEmpty()) {
      proven.invalidate(digest);
      wrongKeys.take(address);
      throw unknownKey();
    }
    proven.put(digest, true);
    return holder.get();
  }

  void setCookie(Context ctx, String key) {
    proven.put(people.digestOf(key), true);
    Responses.cookie(ctx, site, COOKIE, key, COOKIE_AGE);
  }

  void renewCookie(Context ctx) {
    if (ctx.header(HEADER) == null) {
      setCookie(ctx, key(ctx));
    }
  }

  void clearCookie(Context ctx) {
    Responses.cookie(ctx, site, COOKIE, "", Duration.ZERO);
  }
}
