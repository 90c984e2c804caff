package fifteen.server.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.message.Name;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Text;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.random.RandomGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Draws, digests and compares what must not be guessed. */
public final class Secrets {
  /** No 0, 1, I, L or O, which are misread, so the same letters serve for room codes. */
  private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

  private static final int LENGTH = 26; // 128 bits
  private static final String HMAC = "HmacSHA256";

  private Secrets() {}

  public static String draw(RandomGenerator random) {
    return draw(random, LENGTH);
  }

  static String draw(RandomGenerator random, int length) {
    var text = new StringBuilder();
    random.ints(length, 0, ALPHABET.length()).forEach(i -> text.append(ALPHABET.charAt(i)));
    return text.toString();
  }

  /** A one-way digest of {@code text}, safe in a URL or a cookie. */
  public static String digest(String key, String text) {
    try {
      Mac mac = Mac.getInstance(HMAC);
      mac.init(new SecretKeySpec(key.getBytes(UTF_8), HMAC));
      return Base64.getUrlEncoder()
          .withoutPadding()
          .encodeToString(mac.doFinal(text.getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has " + HMAC, e);
    }
  }

  /** The same for a racer and for their ghosts, which keep the race's seed and the racer's name. */
  public static String ghostKey(Seed seed, Name name) {
    return digest("ghost|" + seed.text(), name.text()).substring(0, LENGTH);
  }

  /** Keyboards differ in how they spell an accent, so passwords are digested in one form. */
  public static String digestPassword(String key, String password) {
    return digest(key, Text.normalize(password));
  }

  /** Takes a time that depends only on the length of {@code offered}. */
  public static boolean same(String offered, String expected) {
    return MessageDigest.isEqual(offered.getBytes(UTF_8), expected.getBytes(UTF_8));
  }
}
