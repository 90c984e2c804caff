package fifteen.server.hub;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.room.Effects;
import fifteen.server.room.Room;
import fifteen.server.room.RoomCode;
import fifteen.server.room.SavedRoom;
import fifteen.server.room.Surroundings;
import fifteen.server.store.Store;
import fifteen.server.store.StoredRace;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All of a server's rooms and sockets. Its public methods may wait, but for {@link #connect}. */
public final class Hub implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Hub.class);
  private static final Duration ROUND = Duration.ofSeconds(1);

  private final Limits limits;
  private final Store store;
  private final Metrics metrics;
  private final Pressure pressure = new Pressure();
  private final Clock clock = new Clock();
  private final Guesses guesses = new Guesses();
  private final Map<String, RoomRunner> rooms = new ConcurrentHashMap<>();
  private final Surroundings surroundings;
  private final Clients clients;
  private final AddressLimit newRooms;
  private final ExecutorService dealers;
  private final ExecutorService ushers;

  /** Only rooms with no socket are in here, so that expiry cannot reach one that is in use. */
  private final Cache<String, Boolean> deserted;

  private long lastRoundAt;

  public Hub(Limits limits, Store store, Metrics metrics) {
    this.limits = limits;
    this.store = store;
    this.metrics = metrics;
    surroundings =
        new Surroundings(new SecureRandom(), InstantSource.system(), store.secret(), pressure);
    clients = new Clients(limits);
    newRooms = new AddressLimit(limits.roomsPerMinute(), "new rooms");
    dealers = Threads.pool("dealer", 4, limits.rooms());
    ushers = Threads.pool("gallery", 1, Integer.MAX_VALUE); // at most one task for each room
    deserted =
        Caffeine.newBuilder()
            .expireAfterWrite(limits.roomIdle())
            .<String, Boolean>removalListener(
                (code, unused, cause) -> {
                  RoomRunner runner =
                      cause == RemovalCause.EXPIRED && code != null ? rooms.get(code) : null;
                  if (runner != null) {
                    runner.lapseIfDeserted();
                  }
                })
            .executor(Runnable::run)
            .build();
    metrics.gauge("fifteen.rooms", "Open rooms", rooms::size);
    metrics.gauge("fifteen.sockets", "Open sockets", clients::size);
    metrics.gauge(
        "fifteen.overload.level",
        "0 while the server keeps up; from 7, new rooms are refused",
        pressure::level);
  }

  /** Takes up the stored rooms, and begins the rounds that look after sockets and idle rooms. */
  public void start() {
    for (SavedRoom saved : store.rooms()) {
      Threads.logFaults(
          () -> {
            var unused =
                add(saved.code(), effects -> new Room(saved, surroundings, effects, now())).start();
          });
    }
    if (!rooms.isEmpty()) {
      LOG.info("Rooms taken up again: {}", rooms.size());
    }
    clock.every(ROUND, this::makeRound);
  }

  /** Deletes old races now, and every hour from now on. */
  public void keepRacesFor(Duration age) {
    clock.every(
        Duration.ofHours(1),
        () -> {
          var unused = store.forgetRacesOlderThan(age);
        });
  }

  /** Makes a room and returns its code. */
  public String createRoom(SettingsChange settings, Visitor visitor) {
    Setup.DEFAULT.with(settings); // refused before it counts against the address
    admitRoom(visitor);
    return open((code, effects) -> Room.create(code, settings, surroundings, effects));
  }

  public String createGhostRoom(StoredRace race, Visitor visitor) {
    admitRoom(visitor);
    RaceRecord record = race.record();
    return open((code, effects) -> Room.haunted(code, record, surroundings, effects));
  }

  public RoomView view(String code, Visitor visitor) {
    guesses.allowLookUp(visitor);
    RoomRunner runner = rooms.get(code);
    if (runner == null) {
      throw guesses.unknownRoom(visitor);
    }
    return runner.ask(Room::view).join();
  }

  public boolean opensWithWatchKey(String code, String key) {
    RoomRunner runner = rooms.get(code);
    return runner != null && runner.ask(room -> room.opensWithWatchKey(key)).join();
  }

  public boolean isBeingRaced(Board board) {
    return rooms.values().stream()
        .anyMatch(runner -> runner.ask(room -> room.isRacing(board)).join());
  }

  public Client connect(Wire wire, String code, Visitor visitor) {
    var client = new Client(wire, code, visitor, this);
    clients.add(client);
    return client;
  }

  public Pressure pressure() {
    return pressure;
  }

  /** Hands every room to the store as it stands, and tells the sockets to come back. */
  @Override
  public void close() {
    rooms.values().stream().map(RoomRunner::stop).toList().forEach(CompletableFuture::join);
    clients.forEach(client -> client.close(CloseCode.SHUTDOWN));
    clock.close();
    dealers.shutdown();
    ushers.shutdown();
  }

  long now() {
    return clock.now();
  }

  Clock clock() {
    return clock;
  }

  Store store() {
    return store;
  }

  Metrics metrics() {
    return metrics;
  }

  Clients clients() {
    return clients;
  }

  Guesses guesses() {
    return guesses;
  }

  Executor dealers() {
    return dealers;
  }

  @Nullable RoomRunner runner(String code) {
    return rooms.get(code);
  }

  void roomWoke(long msLate) {
    pressure.roomWoke(msLate);
    metrics.roomWoke(msLate);
  }

  void setDeserted(String code, boolean isDeserted) {
    if (isDeserted) {
      deserted.put(code, true);
    } else {
      deserted.invalidate(code);
    }
  }

  void forget(String code) {
    store.forgetRoom(code);
    rooms.remove(code);
  }

  private void admitRoom(Visitor visitor) {
    requireSpace();
    newRooms.take(visitor.address());
  }

  private void requireSpace() {
    if (rooms.size() >= limits.rooms() || pressure.refusesRooms()) {
      throw new Refusal(
          ErrorCode.SERVER_FULL,
          "The server cannot take another room just now. Try again in a few minutes.");
    }
  }

  private String open(BiFunction<String, Effects, Room> opener) {
    String code;
    RoomRunner runner;
    synchronized (this) {
      requireSpace();
      String drawn =
          Stream.generate(() -> RoomCode.draw(surroundings.random()))
              .filter(free -> !rooms.containsKey(free))
              .findFirst()
              .orElseThrow();
      code = drawn;
      runner = add(drawn, effects -> opener.apply(drawn, effects));
    }
    runner.start().join();
    return code;
  }

  private RoomRunner add(String code, Function<Effects, Room> opener) {
    var runner = new RoomRunner(code, this, new Gallery(ushers, pressure), opener);
    rooms.put(code, runner);
    return runner;
  }

  private void makeRound() {
    long now = now();
    clients.forEach(client -> client.checkOn(now));
    deserted.cleanUp();
    pressure.review(Duration.ofMillis(Math.max(1, now - lastRoundAt)));
    lastRoundAt = now;
    long stepsHeld = 0;
    for (RoomRunner runner : rooms.values()) {
      stepsHeld += runner.census();
    }
    pressure.stepsCounted(stepsHeld);
  }
}
