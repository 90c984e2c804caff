package fifteen.server.club;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/**
 * The figures are those that openskill.js publishes in its tests, in {@code rate.test.js} and
 * {@code plackett-luce.test.ts} (https://github.com/philihp/openskill.js).
 */
class RatingTest {
  @Test
  void twoNewcomers() {
    assertFigures(
        Rating.afterRace(Collections.nCopies(2, Rating.NEW), new int[] {0, 1}),
        new Rating(27.63523138347365, 8.065506316323548),
        new Rating(22.36476861652635, 8.065506316323548));
  }

  @Test
  void fiveNewcomers() {
    assertFigures(
        Rating.afterRace(Collections.nCopies(5, Rating.NEW), new int[] {0, 1, 2, 3, 4}),
        new Rating(27.666666666666668, 8.290556877154474),
        new Rating(26.833333333333332, 8.240145629781066),
        new Rating(25.72222222222222, 8.179996679645559),
        new Rating(24.055555555555557, 8.111796013701358),
        new Rating(20.72222222222222, 8.111796013701358));
  }

  @Test
  void fourOfUnequalSkill() {
    var before =
        List.of(
            new Rating(29.182, 4.782),
            new Rating(27.174, 4.922),
            new Rating(16.672, 6.217),
            Rating.NEW);
    assertFigures(
        Rating.afterRace(before, new int[] {0, 1, 2, 3}),
        new Rating(30.209971908310553, 4.764898977359521),
        new Rating(27.64460833689499, 4.882789305097372),
        new Rating(17.403586731283518, 6.100723440599442),
        new Rating(19.214790707434826, 7.8542613981643985));
  }

  @Test
  void aTieForLast() {
    var before = List.of(new Rating(10, 8), new Rating(5, 10), new Rating(0, 12));
    assertFigures(
        Rating.afterRace(before, new int[] {0, 1, 1}),
        new Rating(11.942833056030613, 7.926463661123746),
        new Rating(2.938193791485662, 9.65347573412201),
        new Rating(-1.4023734358082325, 11.323360667700934));
  }

  @Test
  void aTieOfAll() {
    var same = new Rating(25, 8.263160757613477);
    assertFigures(
        Rating.afterRace(Collections.nCopies(4, Rating.NEW), new int[4]), same, same, same, same);
  }

  @Test
  void skillDriftsBetweenRaces() {
    assertFigures(
        Rating.afterRace(Collections.nCopies(2, new Rating(25, 3).drifted(0.3)), new int[] {0, 1}),
        new Rating(25.624880438870754, 2.9879993738476953),
        new Rating(24.375119561129246, 2.9879993738476953));
  }

  @Test
  void pointsAreTheScaledOrdinal() {
    assertThat(Rating.NEW.points()).isEqualTo(1000);
    assertThat(new Rating(43.07, 2.42).points()).isEqualTo(Math.round(1000 + 40 * 35.81));
  }

  private static void assertFigures(List<Rating> actual, Rating... published) {
    assertThat(figures(actual)).containsExactly(figures(List.of(published)), within(1e-12));
  }

  private static double[] figures(List<Rating> ratings) {
    return ratings.stream().flatMapToDouble(r -> DoubleStream.of(r.mu(), r.sigma())).toArray();
  }
}
