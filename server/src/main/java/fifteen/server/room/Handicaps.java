package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Settings;
import fifteen.protocol.puzzle.Format;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.reason.Reason;
import fifteen.server.series.EvenOut;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members' handicaps for the next race, and the times from which they can be worked out. */
final class Handicaps {
  private final Roster roster;
  private final RecentTimes recentTimes;
  private final Map<String, Handicap> given;

  Handicaps(RoomState.Evening saved, Roster roster) {
    this.roster = roster;
    recentTimes = new RecentTimes(saved.recentTimes());
    given = new HashMap<>(saved.handicaps());
  }

  Map<String, Handicap> all() {
    return Map.copyOf(given);
  }

  RecentTimes recentTimes() {
    return recentTimes;
  }

  @Nullable Handicap of(String id) {
    return given.get(id);
  }

  /** After any change of members. */
  void review() {
    given.keySet().removeIf(id -> roster.find(id) == null);
    recentTimes.keepOnly(id -> roster.find(id) != null);
  }

  /** A handicap is fair only for the boards and the goal that it was set for. */
  void settingsChanged(Settings was, Settings now) {
    recentTimes.settingsChanged(was, now);
    if (!was.dealsLike(now) || now.format() != Format.SINGLE) {
      given.clear();
    } else if (was.goal() != now.goal()) {
      given.keySet().removeIf(id -> !(roster.find(id) instanceof Member.Ghost));
    }
  }

  /** Applies all of the changes, or refuses all of them. */
  void set(Map<String, Handicap> changes, Settings settings) {
    requireAllowed(settings);
    var changed = new HashMap<>(given);
    changed.putAll(changes);
    changed.values().removeIf(Handicap.NONE::equals);
    if (stepsOfBots(settings, changed) > Room.MAX_SCRIPTED_STEPS) {
      throw new Refusal(ErrorCode.BAD_SETTINGS, Reason.HANDICAP_TOO_LONG_FOR_BOTS);
    }
    given.clear();
    given.putAll(changed);
  }

  /** A ghost keeps the handicap that its racer had. */
  void setForGhost(String id, @Nullable Handicap handicap) {
    if (handicap != null && !handicap.equals(Handicap.NONE)) {
      given.put(id, handicap);
    }
  }

  /** Whether a player who has no times in this room could have some in its club. */
  boolean lacksTimesOfAPerson() {
    Set<String> known = recentTimes.all().keySet();
    return roster
        .all(Member.Human.class)
        .anyMatch(
            member ->
                member.role() == Role.PLAYER
                    && member.person() != null
                    && !known.contains(member.id()));
  }

  /**
   * {@code elsewhere} has people's times from their club. A player with no times gets no handicap.
   */
  void evenOut(Map<String, List<Integer>> elsewhere, Settings settings) {
    requireAllowed(settings);
    Map<String, List<Integer>> here = recentTimes.all();
    var times = new HashMap<String, List<Integer>>();
    var changes = new HashMap<String, Handicap>();
    for (Member player :
        roster.players().filter(member -> !(member instanceof Member.Ghost)).toList()) {
      String person = player instanceof Member.Human seated ? seated.person() : null;
      List<Integer> known =
          here.getOrDefault(
              player.id(), person == null ? List.of() : elsewhere.getOrDefault(person, List.of()));
      changes.put(player.id(), Handicap.NONE);
      if (!known.isEmpty()) {
        times.put(player.id(), known);
      }
    }
    if (times.size() < 2) {
      throw new Refusal(ErrorCode.WRONG_PHASE, Reason.HANDICAP_NEEDS_TIMES);
    }
    changes.putAll(EvenOut.handicaps(times));
    set(changes, settings);
  }

  long stepsOfBots(Settings settings) {
    return stepsOfBots(settings, given);
  }

  long stepsOfBots(Settings settings, boolean keepsHandicaps) {
    return stepsOfBots(settings, keepsHandicaps ? given : Map.of());
  }

  private long stepsOfBots(Settings settings, Map<String, Handicap> handicaps) {
    long each = Lineup.stepsOfBot(settings);
    return roster
        .all(Member.Bot.class)
        .mapToLong(
            bot ->
                Math.min(
                    Steps.MAX_IN_RACE,
                    each * handicaps.getOrDefault(bot.id(), Handicap.NONE).boards()))
        .sum();
  }

  private static void requireAllowed(Settings settings) {
    if (settings.format() != Format.SINGLE || !settings.deal().isSeeded()) {
      throw new Refusal(ErrorCode.BAD_SETTINGS, Reason.HANDICAP_NEEDS_SINGLE);
    }
  }
}
