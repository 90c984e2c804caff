package fifteen.server.hub;

import fifteen.server.hub.delivery.Connection;
import java.util.Arrays;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One socket's pings. They show that it is alive, and for a member they measure its round trip.
 * Browsers answer them without running the page, even while a tab sleeps.
 */
final class Heartbeat {
  static final int WATCHER_EVERY_MS = 15_000;
  private static final int MEMBER_EVERY_MS = 5_000;
  private static final int BURST = 6;
  private static final int KEPT = 9;
  private static final long NONE = Long.MIN_VALUE;

  private final Connection connection;
  private int @Nullable [] roundTrips;
  private int measured;
  private long nextAt;

  /** When the unanswered ping was sent. It is also that ping's payload. */
  private long sentAt = NONE;

  private int burstLeft;
  private long nextBurstAt = Long.MIN_VALUE;

  Heartbeat(Connection connection, long firstAt) {
    this.connection = connection;
    nextAt = firstAt;
  }

  void pingIfDue(long now) {
    if (takeTurn(now)) {
      connection.ping(now);
    }
  }

  /** Takes a few fresh measurements, each ping following the pong before it. */
  void measure(long now) {
    synchronized (this) {
      if (now < nextBurstAt) {
        return;
      }
      roundTrips = roundTrips == null ? new int[KEPT] : roundTrips;
      nextBurstAt = now + MEMBER_EVERY_MS;
      burstLeft = BURST - 1;
      nextAt = now;
    }
    pingIfDue(now);
  }

  /** False for a pong that answers no ping of ours. Only the server's own clock is believed. */
  synchronized boolean answered(long payload, long now) {
    if (sentAt == NONE || payload != sentAt) {
      return false;
    }
    if (roundTrips != null) {
      roundTrips[measured++ % KEPT] = (int) (now - sentAt);
    }
    sentAt = NONE;
    if (burstLeft > 0) {
      burstLeft--;
      nextAt = now;
    }
    return true;
  }

  /**
   * A recent round trip from just below the middle: stalls do not raise it, nor does luck lower it.
   */
  synchronized OptionalInt roundTripMs() {
    int count = Math.min(measured, KEPT);
    return roundTrips == null
        ? OptionalInt.empty()
        : Arrays.stream(roundTrips, 0, count)
            .sorted()
            .skip(Math.max(0, count - 1) * 2L / 5)
            .findFirst();
  }

  private synchronized boolean takeTurn(long now) {
    if (now < nextAt) {
      return false;
    }
    sentAt = now;
    nextAt = now + (roundTrips == null ? WATCHER_EVERY_MS : MEMBER_EVERY_MS);
    return true;
  }
}
