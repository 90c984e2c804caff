package fifteen.server.room;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Position;
import fifteen.server.race.Racer;
import fifteen.server.race.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How many of each racer's steps one part of the audience has been told. */
final class ProgressFeed {
  private final String raceId;
  private final List<Racer> racers;
  private final @Nullable String viewer;
  private final Consumer<ServerMessage> listeners;
  private final int[] toldSeq;
  private final Position[] toldPosition;

  /** It starts from the race's start. {@code viewer} is the one racer whom it is for, if it is. */
  ProgressFeed(
      String raceId,
      List<Racer> racers,
      @Nullable String viewer,
      Consumer<ServerMessage> listeners) {
    this.raceId = raceId;
    this.racers = racers;
    this.viewer = viewer;
    this.listeners = listeners;
    this.toldSeq = new int[racers.size()];
    this.toldPosition =
        racers.stream().map(racer -> racer.position().course().start()).toArray(Position[]::new);
  }

  void flush(Visibility visibility) {
    var news = new ArrayList<ServerMessage.Progress.Advance>();
    for (int i = 0; i < toldSeq.length; i++) {
      Racer racer = racers.get(i);
      if (racer.seq() > toldSeq[i] && visibility.shows(racer, viewer)) {
        news.add(
            new ServerMessage.Progress.Advance(
                racer.id(), toldSeq[i], racer.stepsSince(toldSeq[i])));
        toldSeq[i] = racer.seq();
        toldPosition[i] = racer.position();
      }
    }
    if (!news.isEmpty()) {
      listeners.accept(new ServerMessage.Progress(raceId, news));
    }
  }

  void send(ServerMessage message) {
    listeners.accept(message);
  }

  /** The racers as told so far, so that the next {@code progress} follows on with no gap. */
  List<RaceView.RacerView> told() {
    return IntStream.range(0, toldSeq.length)
        .mapToObj(i -> RacerForms.view(racers.get(i), toldSeq[i], toldPosition[i]))
        .toList();
  }
}
