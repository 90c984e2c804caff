package fifteen.server.room;

import java.util.random.RandomGenerator;

/** A room's password, in the only form that is kept. */
public record Lock(String salt, String digest) {
  static Lock of(String password, RandomGenerator random) {
    String salt = Secrets.draw(random);
    return new Lock(salt, Secrets.digestPassword(salt, password));
  }

  boolean opensWith(String password) {
    return Secrets.same(Secrets.digestPassword(salt, password), digest);
  }
}
