package fifteen.server.hub;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import fifteen.server.room.Effects;
import fifteen.server.room.Room;
import fifteen.server.room.RoomCode;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open rooms, by code. One that has had no socket for long enough lapses. */
final class Rooms {
  private final Services services;
  private final Map<String, RoomRunner> open = new ConcurrentHashMap<>();

  /** Only rooms with no socket are in here, so that expiry cannot reach one that is in use. */
  private final Cache<String, Boolean> deserted;

  Rooms(Duration idle, Services services) {
    this.services = services;
    deserted =
        Caffeine.newBuilder()
            .expireAfterWrite(idle)
            .executor(Runnable::run)
            .<String, Boolean>removalListener(
                (code, unused, cause) -> {
                  RoomRunner runner =
                      cause == RemovalCause.EXPIRED && code != null ? find(code) : null;
                  if (runner != null) {
                    runner.lapseIfDeserted();
                  }
                })
            .build();
  }

  int size() {
    return open.size();
  }

  Stream<RoomRunner> all() {
    return open.values().stream();
  }

  @Nullable RoomRunner find(String code) {
    return open.get(code);
  }

  String unusedCode(RandomGenerator random) {
    return Stream.generate(() -> RoomCode.draw(random))
        .filter(code -> !open.containsKey(code))
        .findFirst()
        .orElseThrow();
  }

  /** Completes once the room is on the disk, or is known not to be. */
  CompletableFuture<?> add(String code, Function<Effects, Room> opener) {
    var runner = new RoomRunner(code, this, services, opener);
    open.put(code, runner);
    return runner.start();
  }

  void setDeserted(String code, boolean isDeserted) {
    if (isDeserted) {
      deserted.put(code, true);
    } else {
      deserted.invalidate(code);
    }
  }

  /** Caffeine expires entries only when it is used, so this is called every round. */
  void lapseIdle() {
    deserted.cleanUp();
  }

  void forget(String code) {
    services.store().forgetRoom(code);
    open.remove(code);
  }
}
