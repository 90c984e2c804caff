package fifteen.server.terminal.online;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.ServerMessage.Rejected;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A race under way, followed through the server's messages. */
final class LiveRace {
  private final String id;
  private final Course course;
  private final long startedAt;
  private final @Nullable String you;
  private final Map<String, Racer> racers = new LinkedHashMap<>();
  private @Nullable OwnRun run;

  private LiveRace(String id, Course course, long startedAt, @Nullable String you) {
    this.id = id;
    this.course = course;
    this.startedAt = startedAt;
    this.you = you;
  }

  static LiveRace begin(
      ServerMessage.Go go, @Nullable String you, UnaryOperator<String> nameOf, long now) {
    var race = new LiveRace(go.race(), go.boards(), now, you);
    for (String player : go.players()) {
      race.add(
          new Racer(player, nameOf.apply(player), Status.RACING, 0, go.boards().start(), 0, 0));
    }
    return race;
  }

  /** Picks a race up midway. Steps played in {@code before} while offline are not lost. */
  static LiveRace rejoin(RaceView view, @Nullable String you, @Nullable LiveRace before, long now) {
    var race = new LiveRace(view.id(), view.boards(), now - view.elapsedMs(), you);
    if (before != null && before.id.equals(view.id()) && you != null && you.equals(before.you)) {
      race.run = before.run;
    }
    for (RaceView.RacerView racer : view.players()) {
      race.add(
          new Racer(
              racer.id(),
              racer.name().text(),
              racer.status(),
              racer.seq(),
              new Position(view.boards(), racer.stage(), racer.board()),
              requireNonNullElse(racer.place(), 0),
              requireNonNullElse(racer.timeMs(), 0)));
    }
    return race;
  }

  void hear(ServerMessage message) {
    if (message instanceof ServerMessage.Progress progress) {
      progress.players().forEach(moved -> update(moved.id(), racer -> racer.after(moved.steps())));
    } else if (message instanceof ServerMessage.Finished finish) {
      update(finish.player(), racer -> racer.finished(finish.place(), finish.timeMs()));
    } else if (message instanceof ServerMessage.Forfeited forfeit) {
      update(forfeit.player(), Racer::forfeited);
    } else if (message instanceof Rejected rejected && run != null && rejected.race().equals(id)) {
      var server = new Position(course, rejected.stage(), rejected.board());
      if (rejected.reason() == Rejected.Reason.OUT_OF_SYNC) {
        run.resume(rejected.seq(), server);
      } else {
        run.restart(rejected.seq(), server);
      }
    }
  }

  long elapsedMs(long now) {
    return now - startedAt;
  }

  /** The player's own run, for as long as the server counts them as racing. */
  Optional<OwnRun> run() {
    return Optional.ofNullable(racers.get(you))
        .filter(own -> own.status() == Status.RACING)
        .map(own -> run);
  }

  /** In the order they were dealt in, with the player where their own screen has them. */
  List<Racer> racers() {
    return racers.values().stream().map(this::asShown).toList();
  }

  private Racer asShown(Racer racer) {
    return run()
        .filter(own -> racer.id().equals(you))
        .map(own -> racer.at(own.seq(), own.position()))
        .orElse(racer);
  }

  private void add(Racer racer) {
    racers.put(racer.id(), racer);
    if (racer.id().equals(you)) {
      run = requireNonNullElse(run, new OwnRun(id, racer.moves(), racer.position()));
      run.resume(racer.moves(), racer.position());
    }
  }

  private void update(String racer, UnaryOperator<Racer> change) {
    racers.computeIfPresent(racer, (key, known) -> change.apply(known));
  }
}
