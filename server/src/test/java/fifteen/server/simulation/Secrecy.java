package fifteen.server.simulation;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Checks that a race's seed and boards are in nothing that is sent before its time. */
final class Secrecy {
  private final List<String> sent = new ArrayList<>();
  private long countdownEndsAt;

  /** News of a race that has started is left out, since the next may have the same boards. */
  void overhear(ServerMessage message) {
    if (message instanceof ServerMessage.Welcome welcome && welcome.race() != null) {
      boolean started =
          welcome.race().over()
              ? welcome.room().played() > 0
              : welcome.room().phase() == Phase.RACING;
      Check.that(started, "a welcome shows no race before it starts", welcome);
      sent.add(Codec.write(welcome.room()));
    } else if (message instanceof ServerMessage.Go go) {
      List<String> secrets =
          Stream.concat(Stream.of(go.seed()), go.boards().boards().stream())
              .map(Object::toString)
              .toList();
      for (String text : sent) {
        Check.that(
            secrets.stream().noneMatch(text::contains),
            "nothing reveals the board before go",
            text);
      }
      sent.clear();
    } else if (!(message instanceof ServerMessage.Rejected
        || message instanceof ServerMessage.Progress)) {
      sent.add(Codec.write(message));
    }
  }

  void hear(ServerMessage message, long sentAt, long now) {
    if (message instanceof ServerMessage.Countdown countdown) {
      countdownEndsAt = sentAt + countdown.ms();
    } else if (message instanceof ServerMessage.Go) {
      Check.that(now >= countdownEndsAt, "go waits for the countdown");
    }
  }
}
