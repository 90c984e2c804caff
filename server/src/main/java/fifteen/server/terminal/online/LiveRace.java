package fifteen.server.terminal.online;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.Handicap;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A race under way, followed through the server's messages. */
final class LiveRace {
  private final String id;
  private final @Nullable String you;
  private final Map<String, Racer> racers = new LinkedHashMap<>();
  private @Nullable OwnRun run;

  /** When {@code go} arrived, or would have on a link with no hold-ups. */
  private long startedAt;

  /** The player's run in {@code before} goes on, with its clock and any steps played offline. */
  LiveRace(RaceView view, @Nullable String you, @Nullable LiveRace before, long now) {
    this.id = view.id();
    LiveRace same = before != null && before.id.equals(id) ? before : null;
    this.startedAt = same == null ? now : same.startedAt;
    catchUp(view.elapsedMs(), now);
    this.you = you;
    view.players().forEach(racer -> racers.put(racer.id(), Racer.of(racer, view.boards())));
    Racer own = racers.get(you);
    if (own != null) {
      OwnRun kept = same != null && own.id().equals(same.you) ? same.run : null;
      run = requireNonNullElse(kept, new OwnRun(id, own.moves(), own.position()));
      run.resume(own.moves(), own.position());
    }
  }

  LiveRace(ServerMessage.Go go, @Nullable String you, UnaryOperator<String> nameOf, long now) {
    this.id = go.race();
    this.startedAt = now - requireNonNullElse(go.elapsedMs(), 0);
    this.you = you;
    for (String player : go.players()) {
      Position start = courseOf(player, go).start();
      racers.put(
          player, new Racer(player, nameOf.apply(player), Status.RACING, 0, start, null, null));
    }
    Racer own = racers.get(you);
    run = own == null ? null : new OwnRun(id, 0, own.position());
  }

  void apply(ServerMessage message, long now) {
    if (message instanceof ServerMessage.Progress progress) {
      progress.players().forEach(moved -> update(moved.id(), racer -> racer.after(moved.steps())));
    } else if (message instanceof ServerMessage.Finished finish) {
      update(finish.player(), racer -> racer.finished(finish.place(), finish.timeMs()));
    } else if (message instanceof ServerMessage.Forfeited forfeit) {
      update(forfeit.player(), Racer::forfeited);
    } else if (message instanceof ServerMessage.Pong pong && pong.elapsedMs() != null) {
      catchUp(pong.elapsedMs(), now);
    } else if (message instanceof Rejected rejected && run != null && rejected.race().equals(id)) {
      var server = new Position(run.position().course(), rejected.stage(), rejected.board());
      if (rejected.reason() == Rejected.Reason.OUT_OF_SYNC) {
        run.resume(rejected.seq(), server);
      } else {
        run.restart(rejected.seq(), server);
      }
    }
  }

  int elapsedMs(long now) {
    return (int) (now - startedAt);
  }

  /** The player's time once they have won their boards: their own, until the official one comes. */
  Optional<Integer> ownTimeMs() {
    return own()
        .map(Racer::timeMs)
        .or(
            () ->
                Optional.ofNullable(run)
                    .filter(own -> own.position().isFinished())
                    .flatMap(OwnRun::lastStepMs));
  }

  /** The player as their own screen has them, if they were dealt in. */
  Optional<Racer> own() {
    return Optional.ofNullable(racers.get(you)).map(this::asShown);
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

  /** From a racer's first step on a board until they win it. */
  boolean isMidBoard(Racer racer) {
    boolean stepped = racer.id().equals(you) && run != null && run.hasSteppedOnBoard();
    return (stepped || racer.hasBegunBoard()) && !racer.position().isFinished();
  }

  private static Course courseOf(String player, ServerMessage.Go go) {
    return Stream.ofNullable(go.handicaps())
        .flatMap(List::stream)
        .filter(given -> given.id().equals(player))
        .map(given -> Handicap.courseOf(new Handicap(given.boards(), given.delayMs()), go.boards()))
        .findFirst()
        .orElse(go.boards());
  }

  private Racer asShown(Racer racer) {
    return run()
        .filter(own -> racer.id().equals(you))
        .map(own -> racer.at(own.seq(), own.position()))
        .orElse(racer);
  }

  /**
   * A reading of the race's clock travels as long as {@code go} did, so on arrival it is the
   * player's own time. A delayed one reads low, so only a higher one corrects the clock: after a
   * late {@code go}, or when this computer has slept.
   */
  private void catchUp(int serverElapsedMs, long now) {
    startedAt = Math.min(startedAt, now - serverElapsedMs);
  }

  private void update(String racer, UnaryOperator<Racer> change) {
    racers.computeIfPresent(racer, (key, known) -> change.apply(known));
  }
}
