package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.record.Script;
import org.jspecify.annotations.Nullable;

/** Someone with a name in a room: a person, a bot or a ghost. */
final class Member {
  final String id;
  final Name name;

  /** Only a person has a token, only a bot a level, and only a ghost a script. */
  final @Nullable String tokenDigest;

  final @Nullable Integer level;
  final @Nullable Script ghost;

  Role role;
  boolean ready;
  int wins;
  @Nullable Link link;
  long awaySince;

  Member(RoomState.Seat seat, @Nullable Script ghost, long now) {
    this.id = seat.id();
    this.name = seat.name();
    this.tokenDigest = seat.tokenDigest();
    this.level = seat.level();
    this.ghost = ghost;
    this.role = seat.role();
    this.wins = seat.wins();
    this.awaySince = now;
  }

  boolean isBot() {
    return tokenDigest == null;
  }

  boolean isConnected() {
    return isBot() || link != null;
  }

  boolean isReady() {
    return isBot() || ready;
  }

  boolean isPlayer() {
    return role == Role.PLAYER;
  }

  RoomView.MemberView view() {
    return new RoomView.MemberView(
        id, name, role, isReady(), isConnected(), wins, isBot(), ghost != null, level);
  }

  RoomState.Seat seat() {
    return new RoomState.Seat(id, name, role, wins, tokenDigest, level);
  }
}
