package fifteen.server.series;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.SeriesView;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Works a series' table out from its rounds. */
public final class SeriesTable {
  private SeriesTable() {}

  /** Contestants with equal scores keep their order. {@code teams} gives each one's team, by id. */
  public static SeriesView of(
      Scoring scoring,
      List<Round> rounds,
      Collection<Contestant> contestants,
      Map<String, Integer> teams,
      boolean over) {
    List<String> ids = contestants.stream().map(Contestant::id).toList();
    Map<String, Integer> scores = scoring.scores(rounds, ids);
    Map<String, Integer> places = places(scores, scoring.bestFirst());
    Map<String, Integer> before =
        rounds.size() < 2
            ? Map.of()
            : places(
                scoring.scores(rounds.subList(0, rounds.size() - 1), ids), scoring.bestFirst());
    List<SeriesView.SeriesRow> table =
        contestants.stream()
            .sorted(
                Comparator.comparing(
                    contestant -> places.getOrDefault(contestant.id(), Integer.MAX_VALUE)))
            .map(
                contestant -> {
                  String id = contestant.id();
                  boolean out =
                      scoring instanceof Scoring.Knockout
                          && scores.getOrDefault(id, 0) < rounds.size();
                  List<Integer> each =
                      rounds.stream().map(round -> scoring.inRound(round, id)).toList();
                  return new SeriesView.SeriesRow(
                      id,
                      contestant.name(),
                      scores.get(id),
                      places.get(id),
                      out,
                      before.get(id),
                      each,
                      teams.get(id),
                      contestant.person());
                })
            .toList();
    return new SeriesView(
        rounds.size(),
        over,
        table,
        teamScores(scores, teams),
        rounds.stream().map(Round::race).toList());
  }

  private static List<SeriesView.TeamScore> teamScores(
      Map<String, Integer> scores, Map<String, Integer> teams) {
    Map<Integer, Double> means =
        teams.entrySet().stream()
            .filter(member -> scores.containsKey(member.getKey()))
            .collect(
                Collectors.groupingBy(
                    Map.Entry::getValue,
                    TreeMap::new,
                    Collectors.averagingInt(member -> scores.getOrDefault(member.getKey(), 0))));
    Map<Integer, Integer> places = places(means, Comparator.reverseOrder());
    return means.entrySet().stream()
        .map(
            team ->
                new SeriesView.TeamScore(
                    team.getKey(), team.getValue(), requireNonNull(places.get(team.getKey()))))
        .sorted(Comparator.comparingInt(SeriesView.TeamScore::place))
        .toList();
  }

  /** Equal scores share a place. */
  private static <K, S> Map<K, Integer> places(Map<K, S> scores, Comparator<S> bestFirst) {
    List<S> sorted = scores.values().stream().sorted(bestFirst).toList();
    var places = new HashMap<K, Integer>();
    scores.forEach((key, score) -> places.put(key, sorted.indexOf(score) + 1));
    return places;
  }
}
