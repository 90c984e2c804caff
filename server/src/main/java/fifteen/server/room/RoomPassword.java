package fifteen.server.room;

import java.util.random.RandomGenerator;

/** A room's password, in the only form that is kept. */
public record RoomPassword(String salt, String digest) {
  static RoomPassword of(String password, RandomGenerator random) {
    String salt = Secrets.draw(random);
    return new RoomPassword(salt, Secrets.digestPassword(salt, password));
  }

  boolean opensWith(String password) {
    return Secrets.same(Secrets.digestPassword(salt, password), digest);
  }
}
