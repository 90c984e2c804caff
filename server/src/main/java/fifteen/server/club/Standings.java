package fifteen.server.club;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * All that follows from a club's races: tables, ratings and head-to-head scores. Races are added in
 * order and never taken out, so after a change to the past the club is counted again.
 */
public final class Standings {
  public record Row(
      String person, String name, int races, int wins, int rating, List<Totals.Best> sizes) {}

  public record Versus(String person, String name, int ahead, int behind) {}

  /** What is kept of a member. Of those who left before the count, only the rating is. */
  private static final class Career {
    private final int slot;
    private final RatingHistory history = new RatingHistory();
    private final Map<Period, Totals> totals = new EnumMap<>(Period.class);

    /** How often they beat each other member, by slot. */
    private int[] ahead = {};

    Career(int slot) {
      this.slot = slot;
    }

    int timesAheadOf(Career other) {
      return other.slot < ahead.length ? ahead[other.slot] : 0;
    }

    void beat(Career other) {
      if (other.slot >= ahead.length) {
        ahead = Arrays.copyOf(ahead, other.slot + 1);
      }
      ahead[other.slot]++;
    }
  }

  private static final int MAX_CAREERS = 2 * Club.MAX_MEMBERS;
  private static final Career NO_CAREER = new Career(Integer.MAX_VALUE);

  private final long edition;
  private final ZoneId zone;
  private final Map<Period, Instant> starts = new EnumMap<>(Period.class);
  private final Map<Long, Rating> ratings = new HashMap<>();
  private final Map<Long, Career> careers = new HashMap<>();
  private long lastRace;

  public Standings(Club club, Instant now) {
    edition = club.edition();
    zone = club.calendar().zone();
    follow(club, now);
  }

  /** False if the club must be counted again. */
  public synchronized boolean fits(Club club) {
    boolean someoneCameBack =
        club.members().stream()
            .map(Member::racer)
            .anyMatch(racer -> ratings.containsKey(racer) && !careers.containsKey(racer));
    return edition >= club.edition()
        && zone.equals(club.calendar().zone())
        && !someoneCameBack
        && careers.size() <= MAX_CAREERS;
  }

  /** A slow count must not replace one that has a later change. */
  public Standings newer(Standings other) {
    return other.edition >= edition ? other : this;
  }

  /** Takes in new members, and begins a new week or month when it is time. */
  public synchronized void follow(Club club, Instant now) {
    club.members().stream()
        .map(Member::racer)
        .filter(racer -> racer != null && !ratings.containsKey(racer))
        .forEach(racer -> careers.putIfAbsent(racer, new Career(careers.size())));
    for (Period period : Period.values()) {
      Instant start = period.start(now, zone);
      if (!starts.containsKey(period) || start.isAfter(starts.get(period))) {
        starts.put(period, start);
        careers.values().forEach(career -> career.totals.remove(period));
      }
    }
  }

  public synchronized long lastRace() {
    return lastRace;
  }

  /** Passes over a race that it has already. */
  public synchronized void add(CountedRace race) {
    if (race.number() <= lastRace) {
      return;
    }
    lastRace = race.number();
    List<CountedRace.Result> results = race.results();
    int[] ranks = race.ranks();
    List<Rating> before =
        results.stream().map(result -> ratings.getOrDefault(result.racer(), Rating.NEW)).toList();
    List<Rating> after =
        race.rated()
            ? Rating.afterRace(
                before.stream().map(rating -> rating.drifted(Rating.TAU)).toList(), ranks)
            : before;
    Career[] racers =
        results.stream().map(each -> careers.get(each.racer())).toArray(Career[]::new);
    for (int i = 0; i < racers.length; i++) {
      ratings.put(results.get(i).racer(), after.get(i));
      if (racers[i] != null) {
        racers[i].history.add(race.startedAt(), after.get(i).points());
        addToTotals(racers[i], race, i);
        for (int behind = i + 1; behind < racers.length; behind++) {
          if (racers[behind] != null && ranks[i] < ranks[behind]) {
            racers[i].beat(racers[behind]);
          }
        }
      }
    }
  }

  /** All time goes by rating, and a week or month by wins. Those with no race in it come last. */
  public synchronized List<Row> table(Club club, Period period) {
    Comparator<Row> order =
        comparing((Row row) -> row.races == 0)
            .thenComparing(row -> period == Period.ALL ? 0 : -row.wins)
            .thenComparing(row -> -row.rating);
    return club.members().stream().map(member -> row(member, period)).sorted(order).toList();
  }

  public synchronized List<RatingHistory.Point> history(Member member) {
    return career(member).history.points();
  }

  /** Their score against each member whom they have met, the most often met first. */
  public synchronized List<Versus> versus(Club club, Member member) {
    Career own = career(member);
    return club.members().stream()
        .map(
            other ->
                new Versus(
                    other.person(),
                    other.name(),
                    own.timesAheadOf(career(other)),
                    career(other).timesAheadOf(own)))
        .filter(score -> score.ahead + score.behind > 0)
        .sorted(comparing(score -> -(score.ahead + score.behind)))
        .toList();
  }

  /** Roughly the memory that it holds. */
  public synchronized int bytes() {
    int sizes =
        careers.values().stream()
            .map(career -> career.totals.get(Period.ALL))
            .filter(Objects::nonNull)
            .mapToInt(Totals::sizes)
            .sum();
    return 1_000
        + 100 * ratings.size()
        + careers.size() * (3_200 + 4 * careers.size())
        + 400 * sizes;
  }

  private void addToTotals(Career career, CountedRace race, int index) {
    Integer timeMs = race.results().get(index).timeMs();
    for (Period period : Period.values()) {
      if (!race.startedAt().isBefore(requireNonNull(starts.get(period)))) {
        career
            .totals
            .computeIfAbsent(period, unused -> new Totals())
            .add(index == 0 && timeMs != null, race.timedSize(), timeMs);
      }
    }
  }

  private Row row(Member member, Period period) {
    Totals totals = career(member).totals.getOrDefault(period, new Totals());
    int rating = ratings.getOrDefault(member.racer(), Rating.NEW).points();
    return new Row(
        member.person(), member.name(), totals.races(), totals.wins(), rating, totals.bests());
  }

  private Career career(Member member) {
    return careers.getOrDefault(member.racer(), NO_CAREER);
  }
}
