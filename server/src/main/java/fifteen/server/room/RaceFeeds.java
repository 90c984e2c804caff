package fifteen.server.room;

import fifteen.protocol.message.RaceView;
import fifteen.protocol.message.ServerMessage;
import fifteen.server.race.Entrant;
import fifteen.server.race.Race;
import fifteen.server.race.Racer;
import fifteen.server.race.Visibility;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who has been told what of the running race. Members share one feed and watchers another. A racer
 * who starts late, or sees only their own steps, has a feed of their own from their start on.
 */
final class RaceFeeds {
  private final String raceId;
  private final Race race;
  private final Audience audience;
  private final ProgressFeed members;
  private final ProgressFeed watchers;
  private final Map<String, ProgressFeed> own = new LinkedHashMap<>();

  /** Those whose start is still to come, earliest first. */
  private final List<Racer> waiting = new ArrayList<>();

  private long membersDueAt = Long.MAX_VALUE;
  private long watchersDueAt = Long.MAX_VALUE;

  RaceFeeds(String raceId, Race race, int elapsedMs, Audience audience) {
    this.raceId = raceId;
    this.race = race;
    this.audience = audience;
    members = new ProgressFeed(raceId, race.racers(), null, audience::tellMembersTogether);
    watchers = new ProgressFeed(raceId, race.racers(), null, audience::tellWatchers);
    List<Racer> apart =
        race.racers().stream()
            .filter(racer -> racer.entrant() instanceof Entrant.Human)
            .filter(
                racer -> racer.delayMs() > elapsedMs || race.visibility() == Visibility.OWN_STEPS)
            .sorted(Comparator.comparingInt(Racer::delayMs))
            .toList();
    for (Racer racer : apart) {
      if (racer.delayMs() > elapsedMs) {
        waiting.add(racer);
      } else {
        addOwn(racer);
      }
    }
    audience.arrange(
        race.racers().stream().map(Racer::id).toList(), apart.stream().map(Racer::id).toList());
    // After a restart nobody is connected yet, and those who come are welcomed with these steps.
    flush(race.visibility());
  }

  List<Racer> waiting() {
    return Collections.unmodifiableList(waiting);
  }

  /** Ends the wait of the earliest who waits, and gives their feed, which has told nothing yet. */
  ProgressFeed startNext() {
    return addOwn(waiting.remove(0));
  }

  void stepsArrived(long membersBy, long watchersBy) {
    membersDueAt = Math.min(membersDueAt, membersBy);
    watchersDueAt = Math.min(watchersDueAt, watchersBy);
  }

  long dueAt() {
    return Math.min(membersDueAt, watchersDueAt);
  }

  void flushDue(long now) {
    if (now >= membersDueAt) {
      flushMembers(race.visibility());
    }
    if (now >= watchersDueAt) {
      flushWatchers(race.visibility());
    }
  }

  void flush(Visibility visibility) {
    flushMembers(visibility);
    flushWatchers(visibility);
  }

  void flushMembers(Visibility visibility) {
    membersDueAt = Long.MAX_VALUE;
    own.values().forEach(feed -> feed.flush(visibility));
    members.flush(visibility);
  }

  /** Tells everyone but those who wait. */
  void send(ServerMessage message) {
    own.values().forEach(feed -> feed.send(message));
    members.send(message);
    watchers.send(message);
  }

  /** The racers as that member, or with no id a watcher, has been told them. */
  List<RaceView.RacerView> told(@Nullable String memberId) {
    return (memberId == null ? watchers : own.getOrDefault(memberId, members)).told();
  }

  private void flushWatchers(Visibility visibility) {
    watchersDueAt = Long.MAX_VALUE;
    watchers.flush(visibility);
  }

  private ProgressFeed addOwn(Racer racer) {
    var feed =
        new ProgressFeed(
            raceId, race.racers(), racer.id(), message -> audience.tellMember(racer.id(), message));
    own.put(racer.id(), feed);
    return feed;
  }
}
