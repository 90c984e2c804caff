package fifteen.server.series;

import static java.util.Objects.requireNonNull;

import fifteen.protocol.message.SeriesKind;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How one kind of series turns its rounds into scores. */
public sealed interface Scoring {
  static Scoring of(SeriesKind kind, int roundsInAll) {
    return switch (kind) {
      case AVERAGE -> new Average();
      case KNOCKOUT -> new Knockout(roundsInAll);
      case POINTS, NONE -> new Points();
    };
  }

  /** What one round gave the racer, or 0. */
  int inRound(Round round, String id);

  /** The scores of those who have one. */
  Map<String, Integer> scores(List<Round> rounds, Collection<String> ids);

  default Comparator<Integer> bestFirst() {
    return Comparator.reverseOrder();
  }

  /** A finisher gets the number of racers, less their place, plus one. */
  record Points() implements Scoring {
    @Override
    public int inRound(Round round, String id) {
      return round
          .finishOf(id)
          .map(finish -> round.results().size() - requireNonNull(finish.place()) + 1)
          .orElse(0);
    }

    @Override
    public Map<String, Integer> scores(List<Round> rounds, Collection<String> ids) {
      return ids.stream()
          .collect(
              Collectors.toMap(
                  id -> id, id -> rounds.stream().mapToInt(round -> inRound(round, id)).sum()));
    }
  }

  /**
   * The mean time. From five rounds on the best and the worst are dropped, and a miss is the worst.
   */
  record Average() implements Scoring {
    @Override
    public int inRound(Round round, String id) {
      return round.finishOf(id).map(Round.Result::timeMs).orElse(0);
    }

    @Override
    public Map<String, Integer> scores(List<Round> rounds, Collection<String> ids) {
      int dropped = rounds.size() >= 5 ? 1 : 0;
      var scores = new HashMap<String, Integer>();
      for (String id : ids) {
        int[] times =
            rounds.stream()
                .flatMap(round -> round.finishOf(id).stream())
                .mapToInt(finish -> requireNonNull(finish.timeMs()))
                .sorted()
                .toArray();
        if (times.length >= rounds.size() - dropped) {
          Arrays.stream(times, dropped, rounds.size() - dropped)
              .average()
              .ifPresent(mean -> scores.put(id, (int) Math.round(mean)));
        }
      }
      return scores;
    }

    @Override
    public Comparator<Integer> bestFirst() {
      return Comparator.naturalOrder();
    }
  }

  /** The rounds survived. Those who did not race a round go out first, and all of them do. */
  record Knockout(int roundsInAll) implements Scoring {
    @Override
    public int inRound(Round round, String id) {
      return round.finishOf(id).map(Round.Result::place).orElse(0);
    }

    @Override
    public Map<String, Integer> scores(List<Round> rounds, Collection<String> ids) {
      var scores = new HashMap<String, Integer>();
      ids.forEach(id -> scores.put(id, 0));
      for (int played = 1; played <= rounds.size(); played++) {
        for (String id : survivors(rounds.subList(0, played))) {
          scores.replace(id, played);
        }
      }
      return scores;
    }

    /** Who is left after at least one round. */
    public List<String> survivors(List<Round> rounds) {
      List<String> left = rounds.get(0).results().stream().map(Round.Result::id).toList();
      for (int played = 0; played < rounds.size(); played++) {
        int toGo = Math.max(1, roundsInAll - played);
        int out = (left.size() - 1 + toGo - 1) / toGo;
        left =
            rounds.get(played).results().stream()
                .map(Round.Result::id)
                .filter(left::contains)
                .limit(left.size() - out)
                .toList();
      }
      return left;
    }
  }
}
