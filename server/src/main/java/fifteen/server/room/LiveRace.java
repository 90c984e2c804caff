package fifteen.server.room;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.Settings;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.race.Ending;
import fifteen.server.race.Race;
import fifteen.server.race.RaceEvent;
import fifteen.server.race.Racer;
import fifteen.server.race.Visibility;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The room's running race: it keeps the race's clock, and tells the race's events to the audience.
 */
final class LiveRace {
  private final RoomState.Running start;
  private final Race race;
  private final Audience audience;
  private final Load load;
  private final ProgressFeed memberFeed;
  private final ProgressFeed watcherFeed;

  /** The room's time at which the race's clock was, or would have been, zero. */
  private long origin;

  private boolean goIsSent;

  LiveRace(RoomState.Running start, Race race, long origin, Audience audience, Load load) {
    this.start = start;
    this.race = race;
    this.origin = origin;
    this.audience = audience;
    this.load = load;
    memberFeed = new ProgressFeed(id(), race.racers(), audience::tellMembers);
    watcherFeed = new ProgressFeed(id(), race.racers(), audience::tellWatchers);
    goIsSent = start.interrupted();
    audience.putFirst(racerIds());
  }

  String id() {
    return start.id();
  }

  Race race() {
    return race;
  }

  /** The clock starts when {@code go} leaves, so that the wait for the disk is in nobody's time. */
  void sent(RoomState.@Nullable Running stored, long now) {
    if (!goIsSent && stored != null && stored.id().equals(id())) {
      goIsSent = true;
      origin = race.racers().stream().allMatch(racer -> racer.seq() == 0) ? now : origin;
    }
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
      memberFeed.tellBy(now + Load.GATHER_MS);
      watcherFeed.tellBy(now + load.watchersGatherMs());
    } else if (event instanceof RaceEvent.Rejected rejected) {
      audience.tellMember(rejected.racer().id(), message(rejected));
    } else if (event instanceof RaceEvent.Started) {
      audience.tellAll(new ServerMessage.Go(id(), start.seed(), start.course(), racerIds()));
    } else if (event instanceof RaceEvent.Placed placed) {
      flush(race.visibility());
      audience.tellAll(
          new ServerMessage.Finished(
              id(), placed.racer().id(), placed.place(), placed.timeMs(), placed.racer().lagMs()));
    } else if (event instanceof RaceEvent.Forfeited forfeited) {
      flush(race.visibility());
      audience.tellAll(new ServerMessage.Forfeited(id(), forfeited.racer().id()));
    } else if (event instanceof RaceEvent.Ended) {
      flush(Visibility.EVERY_STEP);
    }
  }

  void sendDueProgress(long now) {
    if (now >= memberFeed.dueAt()) {
      memberFeed.flush(race.visibility());
    }
    if (now >= watcherFeed.dueAt()) {
      watcherFeed.flush(race.visibility());
    }
  }

  /** Brings the members up to date, so that one who joins next is given their true {@code seq}. */
  void flushMembers() {
    memberFeed.flush(race.visibility());
  }

  long nextTick() {
    return Math.min(origin + race.nextDueMs(), Math.min(memberFeed.dueAt(), watcherFeed.dueAt()));
  }

  RaceView view(boolean forWatcher, long now) {
    List<RaceView.RacerView> told = (forWatcher ? watcherFeed : memberFeed).told();
    return new RaceView(
        id(), start.seed(), start.course(), elapsedMs(now), false, told, null, start.interrupted());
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
    return new RaceRecord(
        RaceRecord.VERSION,
        id(),
        start.startedAt(),
        start.seed(),
        settings,
        start.course(),
        start.interrupted(),
        bestFirst.stream().map(RacerForms::recorded).toList());
  }

  Attribution attribution(Ownership ownership, boolean stopped) {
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
        stopped);
  }

  RoomState.Running state() {
    return start.withEntries(race.racers().stream().map(RacerForms::entry).toList());
  }

  private void flush(Visibility visibility) {
    memberFeed.flush(visibility);
    watcherFeed.flush(visibility);
  }

  private ServerMessage message(RaceEvent.Rejected rejected) {
    Racer racer = rejected.racer();
    return new ServerMessage.Rejected(
        id(),
        ServerMessage.Rejected.Reason.valueOf(rejected.reason().name()),
        racer.seq(),
        racer.position().stage(),
        racer.position().board());
  }

  private List<String> racerIds() {
    return race.racers().stream().map(Racer::id).toList();
  }
}
