package fifteen.server.simulation;

import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.Settings;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows the announced seats and scores. Each change must have a cause. */
final class Seats {
  private static final long SEAT_KEPT_MS = Duration.ofMinutes(10).toMillis();

  private final World world;
  private final Ledger ledger;
  private final Set<String> dismissed = new HashSet<>();
  private final Set<String> gone = new HashSet<>();
  private final Set<String> bots = new HashSet<>();
  private final Map<String, Long> lastConnected = new HashMap<>();
  private RoomView last;
  private boolean matchOver;

  Seats(World world, Ledger ledger) {
    this.world = world;
    this.ledger = ledger;
  }

  /** The member has asked to leave, or someone has asked to kick them. */
  void mayGo(String id) {
    dismissed.add(id);
  }

  Settings settings() {
    return last.settings();
  }

  boolean isBot(String id) {
    return bots.contains(id);
  }

  /** Whether the seat was seen to go. */
  boolean isGone(String id) {
    return gone.contains(id);
  }

  void see(RoomView room, long at) {
    var members = new HashMap<String, MemberView>();
    for (MemberView member : room.members()) {
      Check.that(!gone.contains(member.id()), "a seat that was taken away stays away", member);
      members.put(member.id(), member);
      if (member.bot()) {
        bots.add(member.id());
      } else if (member.connected()) {
        lastConnected.put(member.id(), at);
      }
    }
    Check.that(
        room.host() == null
            ? room.members().stream().noneMatch(member -> member.connected() && !member.bot())
            : members.containsKey(room.host()) && !isBot(room.host()),
        "a room with people in it has one of them as its host",
        room);
    if (last == null) {
      matchOver =
          room.played() > 0
              && latest(room).champion != null
              && room.settings().winsNeeded() > 1
              && room.members().stream()
                  .anyMatch(member -> member.wins() >= room.settings().winsNeeded())
              && room.phase() != Phase.RACING;
    } else {
      last.members().stream()
          .filter(member -> !members.containsKey(member.id()))
          .forEach(member -> left(member, world.time()));
      checkScores(room);
      checkSeries(room);
    }
    last = room;
  }

  private void left(MemberView member, long at) {
    gone.add(member.id());
    if (!member.ghost() && !dismissed.contains(member.id())) {
      long awayMs = at - lastConnected.getOrDefault(member.id(), 0L);
      Check.that(
          !member.bot() && (awayMs >= SEAT_KEPT_MS || world.calendarMoved),
          "no announced seat is lost",
          member);
      world.count(Event.SEAT_LAPSED);
    }
  }

  private void checkScores(RoomView room) {
    int ended = room.played() - last.played();
    Check.that(ended == 0 || ended == 1, "ended races are counted once, and stay counted", room);
    int winsNeeded = room.settings().winsNeeded();
    boolean newMatch =
        winsNeeded != last.settings().winsNeeded()
            || (matchOver && (ended == 1 || room.phase() == Phase.RACING));
    matchOver &= !newMatch;
    var wins = new HashMap<String, Integer>();
    if (!newMatch) {
      last.members().forEach(member -> wins.put(member.id(), member.wins()));
    }
    if (ended == 1) {
      RaceLedger race = latest(room);
      matchOver = race.champion != null && room.series() == null;
      world.countIf(matchOver, Event.CHAMPION);
      if (race.winner != null && !gone.contains(race.winner)) {
        int total = wins.merge(race.winner, 1, Integer::sum);
        boolean won = winsNeeded > 1 && total >= winsNeeded;
        Check.that(
            room.series() != null || Objects.equals(race.champion, won ? race.winner : null),
            "enough wins make a champion");
      }
    }
    for (MemberView member : room.members()) {
      Check.same(member.wins(), wins.getOrDefault(member.id(), 0), "no announced score is lost");
    }
  }

  private void checkSeries(RoomView room) {
    SeriesView series = room.series();
    SeriesView before = last.series();
    if (series == null
        || before == null
        || room.played() == last.played()
        || series.round() == 0
        || series.races().equals(before.races())) {
      return;
    }
    Check.that(
        series.round() == 1 || series.races().subList(0, series.round() - 1).equals(before.races()),
        "no announced round is lost",
        series,
        before);
    Check.that(
        series.over() || series.round() < room.settings().rounds(),
        "a series ends with its rounds",
        series);
    List<String> first =
        series.table().stream()
            .filter(row -> Objects.equals(row.place(), 1))
            .map(SeriesView.SeriesRow::id)
            .toList();
    Check.that(
        latest(room).champion == null
            || (series.over() && first.equals(List.of(latest(room).champion))),
        "a champion is alone at the top of an ended series",
        series);
    Set<String> out =
        series.round() == 1
            ? Set.of()
            : before.table().stream()
                .filter(SeriesView.SeriesRow::out)
                .map(SeriesView.SeriesRow::id)
                .collect(Collectors.toSet());
    Check.that(
        series.table().stream()
            .filter(row -> out.contains(row.id()))
            .allMatch(row -> row.out() && row.rounds().get(series.round() - 1) == 0),
        "whoever is knocked out stays out",
        series);
    world.countIf(series.over(), Event.SERIES_ENDED);
    world.countIf(!out.isEmpty(), Event.KNOCKED_OUT);
    world.countIf(!series.teams().isEmpty(), Event.TEAMS_SCORED);
  }

  private RaceLedger latest(RoomView room) {
    return ledger.race(room.races().get(room.races().size() - 1).id());
  }
}
