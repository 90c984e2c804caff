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

  /** The player's run in {@code before} goes on, so steps played offline are not lost. */
  LiveRace(RaceView view, @Nullable String you, @Nullable LiveRace before, long now) {
    this.id = view.id();
    this.course = view.boards();
    this.startedAt = now - view.elapsedMs();
    this.you = you;
    view.players().forEach(racer -> racers.put(racer.id(), Racer.of(racer, course)));
    Racer own = racers.get(you);
    if (own != null) {
      OwnRun kept =
          before != null && before.id.equals(id) && own.id().equals(before.you) ? before.run : null;
      run = requireNonNullElse(kept, new OwnRun(id, own.moves(), own.position()));
      run.resume(own.moves(), own.position());
    }
  }

  LiveRace(ServerMessage.Go go, @Nullable String you, UnaryOperator<String> nameOf, long now) {
    this.id = go.race();
    this.course = go.boards();
    this.startedAt = now;
    this.you = you;
    for (String player : go.players()) {
      racers.put(
          player,
          new Racer(player, nameOf.apply(player), Status.RACING, 0, course.start(), null, 0));
    }
    run = racers.containsKey(you) ? new OwnRun(id, 0, course.start()) : null;
  }

  void apply(ServerMessage message) {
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

  private void update(String racer, UnaryOperator<Racer> change) {
    racers.computeIfPresent(racer, (key, known) -> change.apply(known));
  }
}
