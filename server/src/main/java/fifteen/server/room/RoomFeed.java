package fifteen.server.room;

import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/**
 * Sends {@code room} when the room has changed. Changes are merged so that a socket is sent about
 * 64 KB of these a second at most, however large the room, and a crowd 10,000 of them in all. A
 * change of phase is never delayed.
 */
final class RoomFeed {
  private static final int COUNT_EVERY_MS = 1_000;
  private static final int BYTES_PER_MS = 64;
  private static final int BURST_MS = 500;
  private static final int WATCHERS_PER_MS = 10;

  private final Audience audience;
  private final Snapshots snapshots;
  private @Nullable RoomView told;
  private boolean mayHaveChanged = true;

  /** A welcome has shown someone more than the others were told. */
  private boolean mustSend;

  /** When the messages sent so far would have ended, had they gone out at the steady rate. */
  private long quietAt = Long.MIN_VALUE / 2;

  private int toldCount;
  private boolean countIsOwed;
  private long nextCountAt = Long.MIN_VALUE;

  RoomFeed(Audience audience, Snapshots snapshots) {
    this.audience = audience;
    this.snapshots = snapshots;
  }

  /** The room as it is, with the true count of watchers. */
  RoomView forWelcome() {
    countIsOwed |= toldCount != audience.watcherCount();
    mustSend |= mayHaveChanged;
    return snapshots.view(audience.watcherCount());
  }

  void noteChange(long now) {
    mayHaveChanged = true;
    if (told == null || !snapshots.isInPhaseOf(told)) {
      send(now);
    }
  }

  void sendIfDue(long now) {
    if (now >= nextTick()) {
      send(now);
    }
  }

  long nextTick() {
    long changedAt = mayHaveChanged ? Long.MIN_VALUE : countDueAt();
    return Math.max(changedAt, quietAt - BURST_MS);
  }

  /** The count of watchers is sent once a second at most. */
  private long countDueAt() {
    return toldCount == audience.watcherCount() && !countIsOwed ? Long.MAX_VALUE : nextCountAt;
  }

  private void send(long now) {
    if (now >= countDueAt()) {
      toldCount = audience.watcherCount();
      countIsOwed = false;
      nextCountAt = now + COUNT_EVERY_MS;
      mustSend = true;
    }
    RoomView view = snapshots.view(toldCount);
    if (mustSend || !view.equals(told)) {
      told = view;
      quietAt =
          Math.max(quietAt, now)
              + Math.max(bytesOf(view) / BYTES_PER_MS, audience.watcherCount() / WATCHERS_PER_MS);
      audience.tellAll(new ServerMessage.RoomChanged(view));
    }
    mayHaveChanged = false;
    mustSend = false;
  }

  /** JSON takes up to six bytes for each UTF-16 unit of a name. */
  private static int bytesOf(RoomView view) {
    SeriesView series = view.series();
    int table =
        series == null
            ? 0
            : series.table().stream()
                .mapToInt(row -> 100 + 6 * (series.round() + row.name().text().length()))
                .sum();
    return 1_000
        + table
        + view.members().stream().mapToInt(member -> 130 + 6 * member.name().text().length()).sum();
  }
}
