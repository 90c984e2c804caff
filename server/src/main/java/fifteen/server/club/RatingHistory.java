package fifteen.server.club;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** A rating over time: every race at first, then evenly spaced ones, and always the latest. */
public final class RatingHistory {
  public record Point(String at, int rating) {}

  static final int MAX_POINTS = 200;

  private final long[] moments = new long[MAX_POINTS];
  private final int[] ratings = new int[MAX_POINTS];
  private int size;
  private int races;
  private int stride = 1;

  RatingHistory() {}

  void add(Instant at, int rating) {
    boolean keepsLatest = races == 0 || (races - 1) % stride == 0;
    if (!keepsLatest) {
      size--;
    } else if (size == MAX_POINTS) {
      dropEveryOther();
    }
    moments[size] = at.toEpochMilli();
    ratings[size] = rating;
    size++;
    races++;
  }

  List<Point> points() {
    return IntStream.range(0, size)
        .mapToObj(i -> new Point(Instant.ofEpochMilli(moments[i]).toString(), ratings[i]))
        .toList();
  }

  private void dropEveryOther() {
    size /= 2;
    stride *= 2;
    for (int i = 0; i < size; i++) {
      moments[i] = moments[2 * i];
      ratings[i] = ratings[2 * i];
    }
  }
}
