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

/** How many of each racer's steps one part of the audience has been told, and when more are due. */
final class ProgressFeed {
  private final String raceId;
  private final List<Racer> racers;
  private final Consumer<ServerMessage> listeners;
  private final int[] toldSeq;
  private final Position[] toldPosition;
  private long dueAt = Long.MAX_VALUE;

  ProgressFeed(String raceId, List<Racer> racers, Consumer<ServerMessage> listeners) {
    this.raceId = raceId;
    this.racers = racers;
    this.listeners = listeners;
    this.toldSeq = racers.stream().mapToInt(Racer::seq).toArray();
    this.toldPosition = racers.stream().map(Racer::position).toArray(Position[]::new);
  }

  /** There are new steps, to be told by {@code time} at the latest. */
  void tellBy(long time) {
    dueAt = Math.min(dueAt, time);
  }

  long dueAt() {
    return dueAt;
  }

  void flush(Visibility visibility) {
    dueAt = Long.MAX_VALUE;
    var news = new ArrayList<ServerMessage.Progress.Advance>();
    for (int i = 0; i < toldSeq.length; i++) {
      Racer racer = racers.get(i);
      if (racer.seq() > toldSeq[i] && visibility.showsStepsOf(racer)) {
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

  /** The racers as told so far, so that the next {@code progress} follows on with no gap. */
  List<RaceView.RacerView> told() {
    return IntStream.range(0, toldSeq.length)
        .mapToObj(i -> RacerForms.view(racers.get(i), toldSeq[i], toldPosition[i]))
        .toList();
  }
}
