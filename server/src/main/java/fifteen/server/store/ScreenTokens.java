package fifteen.server.store;

import fifteen.server.room.Secrets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** A club's screen token: its row's number, which finds it, and a keyed digest of its id. */
final class ScreenTokens {
  private static final Pattern TOKEN = Pattern.compile("(\\d{1,18})-.+");

  private ScreenTokens() {}

  static Optional<String> of(Handle db, String secret, String club) {
    return db.select("SELECT number FROM clubs WHERE id = ?", club)
        .mapTo(long.class)
        .findOne()
        .map(number -> token(secret, number, club));
  }

  /** The id of the club whose token that is. */
  static Optional<String> clubOf(Handle db, String secret, String offered) {
    Matcher parts = TOKEN.matcher(offered);
    if (!parts.matches()) {
      return Optional.empty();
    }
    long number = Long.parseLong(parts.group(1));
    return db.select("SELECT id FROM clubs WHERE number = ?", number)
        .mapTo(String.class)
        .findOne()
        .filter(club -> Secrets.same(offered, token(secret, number, club)));
  }

  private static String token(String secret, long number, String club) {
    return number + "-" + Secrets.digest(secret, "screen|" + club);
  }
}
