package fifteen.server.simulation;

import fifteen.protocol.message.Phase;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.RoomView.MemberView;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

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

  int creditMs() {
    return last.settings().lagCreditMs();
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
          room.played() > 0 && latest(room).champion != null && room.phase() != Phase.RACING;
    } else {
      last.members().stream()
          .filter(member -> !members.containsKey(member.id()))
          .forEach(member -> left(member, world.time()));
      checkScores(room);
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
      matchOver = race.champion != null;
      world.countIf(matchOver, Event.CHAMPION);
      if (race.winner != null && !gone.contains(race.winner)) {
        int total = wins.merge(race.winner, 1, Integer::sum);
        boolean won = winsNeeded > 1 && total >= winsNeeded;
        Check.same(race.champion, won ? race.winner : null, "enough wins make a champion");
      }
    }
    for (MemberView member : room.members()) {
      Check.same(member.wins(), wins.getOrDefault(member.id(), 0), "no announced score is lost");
    }
  }

  private RaceLedger latest(RoomView room) {
    return ledger.race(room.races().get(room.races().size() - 1).id());
  }
}
