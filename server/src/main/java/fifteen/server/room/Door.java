package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import org.jspecify.annotations.Nullable;

/** Decides who may come in: by password, by watch key or by token. */
final class Door {
  private final String code;
  private final Surroundings surroundings;
  private @Nullable RoomPassword lock;

  Door(String code, @Nullable RoomPassword lock, Surroundings surroundings) {
    this.code = code;
    this.lock = lock;
    this.surroundings = surroundings;
  }

  @Nullable RoomPassword lock() {
    return lock;
  }

  /** An empty password takes the lock off. */
  void setPassword(String password) {
    lock = password.isEmpty() ? null : RoomPassword.of(password, surroundings.random());
  }

  /** Made from the lock's salt, so that a new password shuts out the old key. */
  String watchKey() {
    return Secrets.digest(
        surroundings.secret(), "watch|" + code + "|" + (lock == null ? "" : lock.salt()));
  }

  void checkPassword(@Nullable String password) {
    if (lock != null && (password == null || !lock.opensWith(password))) {
      throw new Refusal(
          ErrorCode.WRONG_PASSWORD,
          password == null ? "This room has a password." : "That is not this room's password.");
    }
  }

  String drawToken() {
    return Secrets.draw(surroundings.random());
  }

  String digestOf(String token) {
    return Secrets.digest(code, token);
  }
}
