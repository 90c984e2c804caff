package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.SeriesKind;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.reason.Reason;
import fifteen.server.race.Racer;
import fifteen.server.series.Contestant;
import fifteen.server.series.Round;
import fifteen.server.series.Scoring;
import fifteen.server.series.SeriesTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The room's series: its rounds, who is in its table, and the teams. */
final class Series {
  /** Past this many in the table, those who have left the room are dropped, earliest first. */
  private static final int MAX_CONTESTANTS = 150;

  private final Roster roster;
  private final List<Round> rounds;
  private final Map<String, Contestant> contestants = new LinkedHashMap<>();
  private final Map<String, Integer> teams;
  private Settings settings;

  // The table is worked out again only when what it is made from has changed.
  private List<Object> viewedFrom = List.of();
  private @Nullable SeriesView view;

  Series(RoomState.Evening saved, Settings settings, Roster roster) {
    this.roster = roster;
    this.settings = settings;
    rounds = new ArrayList<>(saved.rounds());
    saved.contestants().forEach(contestant -> contestants.put(contestant.id(), contestant));
    teams = new HashMap<>(saved.teams());
  }

  List<Round> rounds() {
    return List.copyOf(rounds);
  }

  List<Contestant> contestants() {
    return List.copyOf(contestants.values());
  }

  Map<String, Integer> teams() {
    return Map.copyOf(teams);
  }

  @Nullable Integer teamOf(String id) {
    return teams.get(id);
  }

  /** A series under way may be made longer or shorter. Any other change to it starts a new one. */
  void settingsChanged(Settings changed) {
    boolean sameTeams = changed.teams() == settings.teams();
    boolean goesOn =
        changed.rounds() == settings.rounds()
            || (isUnderWay()
                && changed.series() != SeriesKind.KNOCKOUT
                && changed.rounds() > rounds.size());
    if (changed.series() != settings.series() || !sameTeams || !goesOn) {
      clear();
    }
    if (!sameTeams) {
      teams.clear();
    }
    settings = changed;
  }

  /** After any change of players: newcomers go to the smallest team. */
  void review() {
    if (settings.teams() == 0) {
      return;
    }
    List<String> players = roster.players().map(Member::id).toList();
    teams.keySet().retainAll(Set.copyOf(players));
    for (String id : players) {
      if (!teams.containsKey(id)) {
        Comparator<Integer> smallest =
            Comparator.comparingInt(team -> Collections.frequency(teams.values(), team));
        teams.put(
            id, IntStream.rangeClosed(1, settings.teams()).boxed().min(smallest).orElseThrow());
      }
    }
  }

  void move(String id, int team) {
    if (team > settings.teams()) {
      throw new Refusal(ErrorCode.BAD_MESSAGE, Reason.NO_SUCH_TEAM, team);
    }
    if (teams.replace(id, team) == null) {
      throw new Refusal(ErrorCode.NOT_MEMBER, Reason.TEAM_NEEDS_PLAYER);
    }
  }

  /** The players of the next race. In a knockout under way, the others watch. */
  Stream<Member> entrants() {
    if (settings.series() != SeriesKind.KNOCKOUT || !isUnderWay()) {
      return roster.players();
    }
    List<String> survivors = survivors();
    return roster.players().filter(player -> survivors.contains(player.id()));
  }

  void raceStarted() {
    if (!isUnderWay()) {
      clear();
    }
  }

  /** Adds the race as a round, if there is a series. Returns the table if that was the last. */
  @Nullable SeriesView add(String raceId, List<Racer> bestFirst) {
    if (settings.series() == SeriesKind.NONE) {
      return null;
    }
    if (settings.series() == SeriesKind.KNOCKOUT && bestFirst.get(0).status() == Status.FORFEIT) {
      // Everyone gave up, so nothing says who should go out.
      return null;
    }
    var results = new ArrayList<Round.Result>();
    for (Racer racer : bestFirst) {
      contestants.put(
          racer.id(),
          new Contestant(racer.id(), racer.entrant().name(), RacerForms.personOf(racer)));
      results.add(new Round.Result(racer.id(), racer.place(), racer.timeMs()));
    }
    rounds.add(new Round(raceId, List.copyOf(results), teams()));
    contestants
        .keySet()
        .removeAll(
            contestants.keySet().stream()
                .filter(id -> roster.find(id) == null)
                .limit(Math.max(0, contestants.size() - MAX_CONTESTANTS))
                .toList());
    return isUnderWay() ? null : view();
  }

  void rename(Predicate<Contestant> which, Name name, boolean forget) {
    contestants.replaceAll(
        (id, was) ->
            which.test(was) ? new Contestant(id, name, forget ? null : was.person()) : was);
  }

  @Nullable SeriesView view() {
    if (settings.series() == SeriesKind.NONE) {
      return null;
    }
    boolean over = !rounds.isEmpty() && !isUnderWay();
    List<Contestant> listed =
        rounds.isEmpty() ? roster.players().map(Series::contestant).toList() : contestants();
    // Whoever leaves still counts for the team that they last raced in.
    var shownTeams = new HashMap<String, Integer>();
    rounds.forEach(round -> shownTeams.putAll(round.teams()));
    if (!over) {
      shownTeams.putAll(teams);
    }
    List<Object> from = List.of(scoring(), rounds(), listed, shownTeams, over);
    if (!from.equals(viewedFrom)) {
      viewedFrom = from;
      view = SeriesTable.of(scoring(), rounds, listed, shownTeams, over);
    }
    return view;
  }

  private boolean isUnderWay() {
    if (rounds.isEmpty() || rounds.size() >= settings.rounds()) {
      return false;
    }
    if (settings.series() != SeriesKind.KNOCKOUT) {
      return true;
    }
    List<String> survivors = survivors();
    return survivors.size() > 1 && roster.players().map(Member::id).anyMatch(survivors::contains);
  }

  private List<String> survivors() {
    return new Scoring.Knockout(settings.rounds()).survivors(rounds);
  }

  private Scoring scoring() {
    return Scoring.of(settings.series(), settings.rounds());
  }

  private void clear() {
    rounds.clear();
    contestants.clear();
  }

  private static Contestant contestant(Member member) {
    return new Contestant(
        member.id(), member.name(), member instanceof Member.Human seated ? seated.person() : null);
  }
}
