package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.ServerMessage.Rejected;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Position;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A race under way: it plays each step, gives out the places, and tells the audience. */
final class Race {
  private static final Comparator<Racer> BEST_FIRST =
      Comparator.<Racer>comparingInt(
              racer -> Objects.requireNonNullElse(racer.place, Integer.MAX_VALUE))
          .thenComparing(racer -> racer.status == Status.FORFEIT)
          .thenComparing(Racer::position, Position.AHEAD_FIRST);

  private static final int FASTEST_STEP_MS = 10;
  private static final int STEPS_ON_CREDIT = 1_000;

  private final RoomState.Running start;
  private final Settings settings;
  private final List<Racer> racers;
  private final List<Racer> bots;
  private final Audience audience;
  private final Load load;
  private final Feed memberFeed;
  private final Feed galleryFeed;

  /** The reading of the room's clock at which the race's clock was, or would have been, zero. */
  private final long origin;

  private long endsAtMs;
  private int placesGiven;
  private boolean standingsChanged;

  Race(
      RoomState.Running start,
      Settings settings,
      List<Racer> racers,
      long origin,
      Audience audience,
      Load load) {
    this.start = start;
    this.settings = settings;
    this.racers = racers;
    this.bots = racers.stream().filter(racer -> racer.script != null).toList();
    this.origin = origin;
    this.audience = audience;
    this.load = load;
    memberFeed = new Feed(id(), racers, audience::tellMembers);
    galleryFeed = new Feed(id(), racers, audience::tellGallery);
    endsAtMs =
        settings.timeLimitSeconds() > 0 ? settings.timeLimitSeconds() * 1000L : Integer.MAX_VALUE;
    racers.stream().filter(racer -> racer.place != null).forEach(this::countFinish);
    audience.putFirst(racerIds());
  }

  String id() {
    return start.id();
  }

  List<Racer> racers() {
    return racers;
  }

  @Nullable Racer racer(String id) {
    for (Racer racer : racers) {
      if (racer.id.equals(id)) {
        return racer;
      }
    }
    return null;
  }

  int elapsedMs(long now) {
    return (int) Math.min(now - origin, endsAtMs);
  }

  void announceStart() {
    audience.tellAll(new ServerMessage.Go(id(), start.seed(), start.course(), racerIds()));
  }

  /** Plays a person's batch. What is wrong with it, if anything, is for them alone to hear. */
  Optional<Rejected> move(Racer racer, int seq, Steps steps, long now) {
    return switch (play(racer, seq, steps, elapsedMs(now))) {
      case ILLEGAL -> Optional.of(rejected(racer, Rejected.Reason.ILLEGAL_STEP));
      case OUT_OF_SYNC -> Optional.of(rejected(racer, Rejected.Reason.OUT_OF_SYNC));
      default -> Optional.empty();
    };
  }

  /** Whether the racer has taken more steps than any hand could have by now. */
  boolean isFlooding(Racer racer, long now) {
    return racer.seq() > STEPS_ON_CREDIT + elapsedMs(now) / FASTEST_STEP_MS;
  }

  void forfeit(Racer racer) {
    racer.status = Status.FORFEIT;
    announce(new ServerMessage.Forfeited(id(), racer.id));
  }

  /** Plays the bots' steps that are due, oldest first, and sends the progress that is due. */
  void advance(long now) {
    for (Racer bot = nextBot();
        bot != null && bot.nextScriptedMs() <= elapsedMs(now);
        bot = nextBot()) {
      Steps step = requireNonNull(bot.script).steps().slice(bot.seq(), bot.seq() + 1);
      if (play(bot, bot.seq(), step, (int) bot.nextScriptedMs()) == Racer.Outcome.ILLEGAL) {
        forfeit(bot);
      }
    }
    if (now >= memberFeed.dueAt()) {
      memberFeed.flush();
    }
    if (now >= galleryFeed.dueAt()) {
      galleryFeed.flush();
    }
  }

  long nextTick() {
    Racer bot = nextBot();
    long nextEvent =
        origin + Math.min(endsAtMs, bot == null ? Long.MAX_VALUE : bot.nextScriptedMs());
    return Math.min(nextEvent, Math.min(memberFeed.dueAt(), galleryFeed.dueAt()));
  }

  boolean isOver(long now) {
    for (Racer racer : racers) {
      if (racer.canMove()) {
        return now - origin >= endsAtMs;
      }
    }
    return true;
  }

  /** Whether anyone has finished or forfeited since this was last asked. */
  boolean takeStandingsChanged() {
    boolean changed = standingsChanged;
    standingsChanged = false;
    return changed;
  }

  /** Stops those still racing, and ranks everyone. */
  List<Racer> end() {
    flush();
    racers.stream()
        .filter(racer -> racer.status == Status.RACING)
        .forEach(racer -> racer.status = Status.UNFINISHED);
    return racers.stream().sorted(BEST_FIRST).toList();
  }

  /** Brings the members up to date, so that one who joins next is given the true {@code seq}. */
  void flushMembers() {
    memberFeed.flush();
  }

  RaceView view(boolean forGallery, long now) {
    return new RaceView(
        id(),
        start.seed(),
        start.course(),
        elapsedMs(now),
        false,
        (forGallery ? galleryFeed : memberFeed).told(),
        null);
  }

  RaceView endedView(List<Racer> ranked, @Nullable String champion, long now) {
    var views = ranked.stream().map(racer -> racer.view(racer.seq(), racer.position())).toList();
    return new RaceView(id(), start.seed(), start.course(), elapsedMs(now), true, views, champion);
  }

  RaceRecord record(List<Racer> ranked) {
    return new RaceRecord(
        RaceRecord.VERSION,
        id(),
        start.startedAt(),
        start.seed(),
        settings,
        start.course(),
        start.interrupted(),
        ranked.stream().map(Racer::recorded).toList());
  }

  RoomState.Running state() {
    return new RoomState.Running(
        id(),
        start.startedAt(),
        start.seed(),
        start.course(),
        start.interrupted(),
        racers.stream().map(Racer::entry).toList());
  }

  private Racer.Outcome play(Racer racer, int seq, Steps steps, int atMs) {
    Racer.Outcome outcome = racer.play(seq, steps, atMs);
    switch (outcome) {
      case MOVED -> {
        memberFeed.tellBy(origin + atMs + Load.GATHER_MS);
        galleryFeed.tellBy(origin + atMs + load.galleryGatherMs());
      }
      case FINISHED -> {
        countFinish(racer);
        racer.status = Status.FINISHED;
        racer.place = placesGiven;
        announce(new ServerMessage.Finished(id(), racer.id, placesGiven, atMs));
      }
      case TOO_MANY_STEPS -> forfeit(racer);
      default -> {}
    }
    return outcome;
  }

  private void countFinish(Racer racer) {
    placesGiven++;
    endsAtMs = Math.min(endsAtMs, racer.lastStepMs() + settings.graceSeconds() * 1000L);
  }

  private void announce(ServerMessage news) {
    flush();
    audience.tellAll(news);
    standingsChanged = true;
  }

  private void flush() {
    memberFeed.flush();
    galleryFeed.flush();
  }

  private @Nullable Racer nextBot() {
    Racer next = null;
    for (Racer racer : bots) {
      if (racer.nextScriptedMs() < (next == null ? Long.MAX_VALUE : next.nextScriptedMs())) {
        next = racer;
      }
    }
    return next;
  }

  private Rejected rejected(Racer racer, Rejected.Reason reason) {
    return new Rejected(
        id(), reason, racer.seq(), racer.position().stage(), racer.position().board());
  }

  private List<String> racerIds() {
    return racers.stream().map(racer -> racer.id).toList();
  }
}
