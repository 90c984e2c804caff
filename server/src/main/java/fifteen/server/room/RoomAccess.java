package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Decides who may come in: by password, by watch key or by token. */
final class RoomAccess {
  private final String code;
  private final String serverSecret;
  private final RandomGenerator random;
  private @Nullable RoomPassword password;

  RoomAccess(String code, @Nullable RoomPassword password, Environment environment) {
    this.code = code;
    this.password = password;
    this.serverSecret = environment.secret();
    this.random = environment.random();
  }

  @Nullable RoomPassword password() {
    return password;
  }

  /** An empty text removes the password. */
  void setPassword(String text) {
    password = text.isEmpty() ? null : RoomPassword.of(text, random);
  }

  void requirePassword(@Nullable String offered) {
    if (password != null && (offered == null || !password.opensWith(offered))) {
      throw new Refusal(
          ErrorCode.WRONG_PASSWORD,
          offered == null ? "This room has a password." : "That is not this room's password.");
    }
  }

  /** It is made from the password's salt, so a new password makes the old key useless. */
  String watchKey() {
    return Secrets.digest(
        serverSecret, "watch|" + code + "|" + (password == null ? "" : password.salt()));
  }

  boolean opensWithWatchKey(String key) {
    return Secrets.same(key, watchKey());
  }

  String drawToken() {
    return Secrets.draw(random);
  }

  String digestOf(String token) {
    return Secrets.digest(code, token);
  }
}
