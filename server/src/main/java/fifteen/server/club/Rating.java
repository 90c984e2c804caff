package fifteen.server.club;

import java.util.ArrayList;
import java.util.List;

/**
 * A belief about a racer's skill, as a mean and a standard deviation. It follows Weng and Lin's
 * Plackett-Luce model, with OpenSkill's defaults.
 */
record Rating(double mu, double sigma) {
  static final Rating NEW = new Rating(25, 25.0 / 3);

  /** How much a skill may change between races. Without it, ratings would freeze in time. */
  static final double TAU = 25.0 / 300;

  /** How much one result varies around a skill. */
  private static final double BETA = 25.0 / 6;

  /** The least share of its variance that a rating keeps. */
  private static final double KAPPA = 0.0001;

  /** OpenSkill's ordinal, scaled so that a newcomer has 1000. */
  int points() {
    return (int) Math.round(1000 + 40 * (mu - 3 * sigma));
  }

  Rating drifted(double tau) {
    return new Rating(mu, Math.sqrt(sigma * sigma + tau * tau));
  }

  /** The ratings after a race. Both arguments are best first, and equal ranks are a tie. */
  static List<Rating> afterRace(List<Rating> before, int[] ranks) {
    int racers = before.size();
    double c = Math.sqrt(before.stream().mapToDouble(r -> r.sigma * r.sigma + BETA * BETA).sum());
    double[] strength = before.stream().mapToDouble(r -> Math.exp(r.mu / c)).toArray();
    double[] field = new double[racers + 1];
    for (int i = racers - 1; i >= 0; i--) {
      field[i] = field[i + 1] + strength[i];
    }
    // Each rank is a contest among the field that is left, which a racer wins with a chance of
    // strength / field. The sums are over the contests so far.
    var after = new ArrayList<Rating>(racers);
    double inverses = 0;
    double squares = 0;
    while (after.size() < racers) {
      int first = after.size();
      int end = first + 1;
      while (end < racers && ranks[end] == ranks[first]) {
        end++;
      }
      inverses += 1 / field[first];
      squares += 1 / (field[first] * field[first]);
      for (int i = first; i < end; i++) {
        double expected = strength[i] * inverses;
        double variance = expected - strength[i] * strength[i] * squares;
        after.add(before.get(i).updated(1.0 / (end - first) - expected, variance, c));
      }
    }
    return after;
  }

  private Rating updated(double surprise, double variance, double c) {
    double share = sigma / c;
    return new Rating(
        mu + sigma * share * surprise,
        sigma * Math.sqrt(Math.max(1 - share * share * share * variance, KAPPA)));
  }
}
