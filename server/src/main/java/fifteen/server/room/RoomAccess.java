package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Decides who may come in: by who they are, by password, by watch key or by token. */
final class RoomAccess {
  private static final int MAX_BLOCKED = 500;

  private final String code;
  private final String serverSecret;
  private final RandomGenerator random;
  private final Set<String> blocked;
  private @Nullable RoomPassword password;
  private Ownership ownership;

  RoomAccess(String code, RoomState state, Environment environment) {
    this.code = code;
    this.password = state.password();
    this.ownership = state.ownership();
    this.blocked = new LinkedHashSet<>(state.blocked());
    this.serverSecret = environment.secret();
    this.random = environment.random();
  }

  @Nullable RoomPassword password() {
    return password;
  }

  Ownership ownership() {
    return ownership;
  }

  void setOwnership(Ownership changed) {
    ownership = changed;
  }

  List<String> blocked() {
    return List.copyOf(blocked);
  }

  /** Past the limit, the oldest block is lifted. */
  void block(String person) {
    blocked.add(person);
    if (blocked.size() > MAX_BLOCKED) {
      blocked.remove(blocked.iterator().next());
    }
  }

  boolean isBlocked(@Nullable String person) {
    Club club = ownership.club();
    return person != null
        && ownership.rankOf(person) == 0
        && (blocked.contains(person) || (club != null && club.blocked().contains(person)));
  }

  void requireNotBlocked(@Nullable String person) {
    if (isBlocked(person)) {
      throw new Refusal(ErrorCode.BLOCKED, Reason.REMOVED_FROM_ROOM);
    }
  }

  /** For someone with no seat yet. Those whose room it is need no password. */
  void requireEntry(Link link, @Nullable String person, @Nullable String offered) {
    String key = link.watchKey();
    if (ownership.daily() != null && (person == null || !person.equals(ownership.owner()))) {
      throw new Refusal(ErrorCode.ROOM_CLOSED, Reason.DAILY_IS_PRIVATE);
    }
    if (key != null && !opensWithWatchKey(key)) {
      throw new Refusal(ErrorCode.WRONG_PASSWORD, Reason.ROOM_PASSWORD_CHANGED);
    }
    if (key == null && ownership.rankOf(person) == 0) {
      requirePassword(offered);
    }
  }

  /** An empty text removes the password. */
  void setPassword(String text) {
    password = text.isEmpty() ? null : RoomPassword.of(text, random);
  }

  private void requirePassword(@Nullable String offered) {
    if (password != null && (offered == null || !password.opensWith(offered))) {
      throw new Refusal(
          ErrorCode.WRONG_PASSWORD,
          offered == null ? Reason.ROOM_HAS_PASSWORD : Reason.WRONG_ROOM_PASSWORD);
    }
  }

  /** It is made from the password's salt, so a new password makes the old key useless. */
  String watchKey() {
    return Secrets.digest(
        serverSecret, "watch|" + code + "|" + (password == null ? "" : password.salt()));
  }

  private boolean opensWithWatchKey(String key) {
    return Secrets.same(key, watchKey());
  }

  String drawToken() {
    return Secrets.draw(random);
  }

  /** A person can resume with no token, so theirs must be one that can be made again. */
  String tokenOfPerson(String memberId) {
    return Secrets.digest(serverSecret, "seat|" + code + "|" + memberId);
  }

  String digestOf(String token) {
    return Secrets.digest(code, token);
  }
}
