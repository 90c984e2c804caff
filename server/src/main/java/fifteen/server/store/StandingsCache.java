package fifteen.server.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.server.club.Club;
import fifteen.server.club.CountedRace;
import fifteen.server.club.Standings;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Clubs' standings, counted from their stored races and kept in memory. A request adds the races
 * that have ended since the last one. Counting writes nothing, so no race waits for it and a kill
 * cannot leave it half done.
 */
final class StandingsCache implements AutoCloseable {
  /** A request counts up to this many races itself. More are left to the counter's thread. */
  static final int RACES_A_TURN = 200;

  private static final int COUNTED_AT_THE_START = 20;

  private final Readers readers;
  private final InstantSource calendar;
  private final Cache<String, Standings> cache =
      Caffeine.newBuilder()
          .maximumWeight(Runtime.getRuntime().maxMemory() / 16)
          .<String, Standings>weigher((club, standings) -> standings.bytes())
          .build();

  /** The counts that have not begun. A club has at most one, which bounds the counter's queue. */
  private final Map<String, CompletableFuture<Standings>> waiting = new HashMap<>();

  private final ExecutorService counter =
      Executors.newSingleThreadExecutor(
          task -> {
            var thread = new Thread(task, "standings");
            thread.setDaemon(true);
            return thread;
          });

  private volatile @Nullable String counting;

  StandingsCache(Readers readers, InstantSource calendar) {
    this.readers = readers;
    this.calendar = calendar;
  }

  /** Counts the large clubs that raced last, so that their first visitors need not wait. */
  void warmUp() {
    counter.execute(
        () -> {
          try {
            for (String id :
                readers.list(
                    db -> ClubRaceTables.largeClubs(db, RACES_A_TURN, COUNTED_AT_THE_START))) {
              var unused = readers.read(db -> ClubTables.find(db, id)).map(this::countLater);
            }
          } catch (DatabaseAwayException away) {
            // Each club is still counted for its first visitor.
          }
        });
  }

  /** While a large club is counted again, this gives its standings from before. */
  CompletableFuture<Standings> latest(Club club) {
    Standings earlier = cache.getIfPresent(club.id());
    if (earlier != null && !earlier.fits(club) && isBeingCounted(club)) {
      return completedFuture(earlier);
    }
    CompletableFuture<Standings> exact = exact(club);
    return exact.isDone() || earlier == null ? exact : completedFuture(earlier);
  }

  /** Standings that have every change that {@code club} has. */
  CompletableFuture<Standings> exact(Club club) {
    return count(club, 1).map(CompletableFuture::completedFuture).orElseGet(() -> countLater(club));
  }

  @Override
  public void close() {
    counter.shutdownNow();
  }

  private synchronized boolean isBeingCounted(Club club) {
    return club.id().equals(counting) || waiting.containsKey(club.id());
  }

  private synchronized CompletableFuture<Standings> countLater(Club club) {
    return waiting
        .computeIfAbsent(
            club.id(), id -> CompletableFuture.supplyAsync(() -> countAll(club), counter))
        .copy();
  }

  private Standings countAll(Club asked) {
    synchronized (this) {
      waiting.remove(asked.id());
      counting = asked.id();
    }
    try {
      Club club = readers.read(db -> ClubTables.find(db, asked.id())).orElse(asked);
      return count(club, Integer.MAX_VALUE).orElseThrow();
    } finally {
      counting = null;
    }
  }

  /** Empty if it takes more turns. Each turn is one short read. */
  private Optional<Standings> count(Club club, int turns) {
    Standings known = cache.getIfPresent(club.id());
    Standings standings =
        known != null && known.fits(club) ? known : new Standings(club, calendar.instant());
    standings.follow(club, calendar.instant());
    for (int turn = 0; turn < turns && !counter.isShutdown(); turn++) {
      List<CountedRace> races =
          readers.list(
              db -> ClubRaceTables.countedAfter(db, club.id(), standings.lastRace(), RACES_A_TURN));
      races.forEach(standings::add);
      if (races.size() < RACES_A_TURN) {
        cache.asMap().merge(club.id(), standings, Standings::newer);
        return Optional.of(standings);
      }
    }
    return Optional.empty();
  }
}
