package fifteen.server.room;

import fifteen.protocol.message.ServerMessage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a link that has just joined how things stand. */
final class Welcomes {
  private final RoomAccess access;
  private final Phases phases;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final RoomFeed roomFeed;
  private final ChatLog chat;

  Welcomes(
      RoomAccess access,
      Phases phases,
      Scoreboard scoreboard,
      Audience audience,
      RoomFeed roomFeed,
      ChatLog chat) {
    this.access = access;
    this.phases = phases;
    this.scoreboard = scoreboard;
    this.audience = audience;
    this.roomFeed = roomFeed;
    this.chat = chat;
  }

  void toWatcher(Link link, long now) {
    send(link, null, null, now);
  }

  void toMember(Link link, String id, String token, long now) {
    send(link, id, token, now);
  }

  private void send(Link link, @Nullable String you, @Nullable String token, long now) {
    LiveRace race = phases.race();
    Optional<ServerMessage> lateStart =
        race == null ? Optional.empty() : race.countdownFor(you, now);
    audience.tell(
        link,
        new ServerMessage.Welcome(
            you,
            token,
            access.watchKey(),
            roomFeed.forWelcome(),
            race == null ? scoreboard.last() : lateStart.isPresent() ? null : race.view(you, now),
            you == null ? null : chat.lines()));
    lateStart.ifPresent(message -> audience.tell(link, message));
    Countdown countdown = phases.starter().countdown();
    if (countdown != null) {
      audience.tell(link, countdown.message(now));
    }
  }
}
