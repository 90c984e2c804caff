package fifteen.server.room;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.race.Ending;
import fifteen.server.race.Race;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import fifteen.server.race.Visibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The room's running race: it keeps the race's clock, and tells its events to the audience. */
final class LiveRace {
  private final RoomState.Running start;
  private final Race race;
  private final Audience audience;
  private final Load load;
  private final RaceFeeds feeds;

  /** The room's time at which the race's clock was, or would have been, zero. */
  private long origin;

  private boolean goIsSent;
  private boolean stopped;

  LiveRace(
      RoomState.Running start, Race race, int elapsedMs, long now, Audience audience, Load load) {
    this.start = start;
    this.race = race;
    this.audience = audience;
    this.load = load;
    origin = now - elapsedMs;
    goIsSent = start.interrupted();
    feeds = new RaceFeeds(id(), race, elapsedMs, audience);
  }

  String id() {
    return start.id();
  }

  Race race() {
    return race;
  }

  /** The clock starts when {@code go} leaves, so that the wait for the disk is in nobody's time. */
  void released(RoomState.@Nullable Running stored, long now) {
    if (!goIsSent && stored != null && stored.id().equals(id())) {
      goIsSent = true;
      origin = race.racers().stream().allMatch(racer -> racer.seq() == 0) ? now : origin;
    }
  }

  List<RaceEvent> stop(long now) {
    stopped = true;
    return race.stopAt(msAt(now));
  }

  boolean wasStopped() {
    return stopped;
  }

  /** The room's time, as milliseconds after the start. */
  int msAt(long now) {
    return (int) Math.min(now - origin, Ending.NEVER + 100_000);
  }

  int elapsedMs(long now) {
    return race.clockAt(msAt(now));
  }

  void tell(RaceEvent event, long now) {
    if (event instanceof RaceEvent.Moved) {
      feeds.stepsArrived(now + Load.GATHER_MS, now + load.watchersGatherMs());
    } else if (event instanceof RaceEvent.Rejected rejected) {
      audience.tellMember(rejected.racer().id(), RacerForms.rejected(id(), rejected));
    } else if (event instanceof RaceEvent.Started) {
      feeds.send(go(null));
      feeds
          .waiting()
          .forEach(
              racer ->
                  audience.tellMember(racer.id(), new ServerMessage.Countdown(racer.delayMs())));
    } else if (event instanceof RaceEvent.Placed placed) {
      // Where steps are hidden, places come only at the end.
      feeds.flush(Visibility.EVERY_STEP);
      feeds.send(RacerForms.finished(id(), placed.racer()));
    } else if (event instanceof RaceEvent.Forfeited forfeited) {
      feeds.flush(race.visibility());
      feeds.send(new ServerMessage.Forfeited(id(), forfeited.racer().id()));
    } else if (event instanceof RaceEvent.Ended) {
      feeds.flush(Visibility.EVERY_STEP);
      startThoseDueBy(Integer.MAX_VALUE, Visibility.EVERY_STEP, now);
    }
  }

  void sendWhatIsDue(long now) {
    startThoseDueBy(msAt(now), race.visibility(), now);
    feeds.flushDue(now);
  }

  /** Brings the members up to date, so that one who joins next is given their true {@code seq}. */
  void flushMembers() {
    feeds.flushMembers(race.visibility());
  }

  long nextTick() {
    int nextStartMs =
        feeds.waiting().isEmpty() ? Integer.MAX_VALUE : feeds.waiting().get(0).delayMs();
    return Math.min(origin + Math.min(race.nextDueMs(), nextStartMs), feeds.dueAt());
  }

  /** How long the member has yet to wait for their own start, if they have. */
  Optional<ServerMessage> countdownFor(@Nullable String memberId, long now) {
    return feeds.waiting().stream()
        .filter(racer -> racer.id().equals(memberId))
        .findFirst()
        .map(racer -> new ServerMessage.Countdown(racer.delayMs() - msAt(now)));
  }

  /** The race as that member, or with no id a watcher, has been told it. */
  RaceView view(@Nullable String memberId, long now) {
    return new RaceView(
        id(),
        start.seed(),
        start.course(),
        elapsedMs(now),
        false,
        feeds.told(memberId),
        null,
        start.interrupted());
  }

  RaceView endedView(List<Racer> bestFirst, @Nullable String champion, long now) {
    var racers =
        bestFirst.stream()
            .map(racer -> RacerForms.view(racer, racer.seq(), racer.position()))
            .toList();
    return new RaceView(
        id(),
        start.seed(),
        start.course(),
        elapsedMs(now),
        true,
        racers,
        champion,
        start.interrupted());
  }

  RaceRecord record(List<Racer> bestFirst, Settings settings) {
    List<RaceRecord.RecordedRacer> racers = bestFirst.stream().map(RacerForms::recorded).toList();
    return new RaceRecord(
        RaceRecord.versionFor(settings, racers),
        id(),
        start.startedAt(),
        start.seed(),
        settings,
        start.course(),
        start.interrupted(),
        racers);
  }

  Attribution attribution(Ownership ownership, @Nullable SeriesView podium) {
    var people = new HashMap<String, String>();
    for (Racer racer : race.racers()) {
      String person = RacerForms.personOf(racer);
      if (person != null) {
        people.put(racer.id(), person);
      }
    }
    Club club = ownership.club();
    Club.Daily daily = ownership.daily();
    return new Attribution(
        id(),
        people,
        club == null ? null : club.id(),
        daily == null ? null : daily.date(),
        start.chosenBoard(),
        stopped,
        podium);
  }

  RoomState.Running state() {
    return start.withEntries(race.racers().stream().map(RacerForms::entry).toList());
  }

  /** A late starter is sent their {@code go}, and then all that they have missed. */
  private void startThoseDueBy(int nowMs, Visibility visibility, long now) {
    while (!feeds.waiting().isEmpty() && feeds.waiting().get(0).delayMs() <= nowMs) {
      ProgressFeed feed = feeds.startNext();
      feed.send(go(elapsedMs(now)));
      feed.flush(visibility);
      race.racers().stream()
          .filter(racer -> racer.place() != null)
          .sorted(Comparator.comparing(racer -> requireNonNull(racer.place())))
          .forEach(racer -> feed.send(RacerForms.finished(id(), racer)));
      race.racers().stream()
          .filter(racer -> racer.status() == Status.FORFEIT)
          .forEach(racer -> feed.send(new ServerMessage.Forfeited(id(), racer.id())));
    }
  }

  private ServerMessage go(@Nullable Integer elapsedMs) {
    var handicaps = new ArrayList<ServerMessage.Go.RacerHandicap>();
    for (Racer racer : race.racers()) {
      Handicap handicap = racer.handicap();
      if (handicap != null) {
        handicaps.add(
            new ServerMessage.Go.RacerHandicap(racer.id(), handicap.boards(), handicap.delayMs()));
      }
    }
    List<String> ids = race.racers().stream().map(Racer::id).toList();
    return new ServerMessage.Go(
        id(), start.seed(), start.course(), ids, handicaps.isEmpty() ? null : handicaps, elapsedMs);
  }
}
