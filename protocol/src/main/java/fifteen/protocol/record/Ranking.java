package fifteen.protocol.record;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Position;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The order of racers, for the server, the verifier and clients alike. */
public final class Ranking {
  private Ranking() {}

  /** The order in which places are given. A stable sort leaves a tie to the earlier arrival. */
  public static <T> Comparator<T> fastestFirst(ToIntFunction<T> timeMs) {
    return Comparator.comparingInt(timeMs);
  }

  /** The same where the fewest moves win. */
  public static <T> Comparator<T> shortestFirst(ToIntFunction<T> moves, ToIntFunction<T> timeMs) {
    return Comparator.comparingInt(moves).thenComparingInt(timeMs);
  }

  /** Finishers by place, then the rest by how much they have left, with forfeits last. */
  public static <T> Comparator<T> bestFirst(
      Function<T, @Nullable Integer> place,
      Function<T, Status> status,
      Function<T, Position> position) {
    return Comparator.<T>comparingInt(
            racer -> requireNonNullElse(place.apply(racer), Integer.MAX_VALUE))
        .thenComparing(racer -> status.apply(racer) == Status.FORFEIT)
        .thenComparing(
            position,
            Comparator.<Position>comparingInt(at -> at.course().boards().size() - at.stage())
                .thenComparingInt(at -> at.board().distance()));
  }
}
