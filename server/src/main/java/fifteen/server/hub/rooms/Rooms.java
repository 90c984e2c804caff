package fifteen.server.hub.rooms;

import fifteen.server.hub.Clock;
import fifteen.server.hub.Metrics;
import fifteen.server.hub.delivery.Outbox;
import fifteen.server.hub.limits.Pressure;
import fifteen.server.hub.limits.RoomLoad;
import fifteen.server.room.Effects;
import fifteen.server.room.Ownership;
import fifteen.server.room.Room;
import fifteen.server.room.RoomCode;
import fifteen.server.store.RoomStore;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open rooms, by code. */
public final class Rooms {
  private final Map<String, RoomRunner> open = new ConcurrentHashMap<>();
  private final Clock clock;
  private final RoomStore store;
  private final Dealers dealers;
  private final Executor watcherWriters;
  private final Executor backlogs;
  private final Pressure pressure;
  private final Metrics metrics;

  public Rooms(
      Clock clock,
      RoomStore store,
      Dealers dealers,
      Executor watcherWriters,
      Executor backlogs,
      Pressure pressure,
      Metrics metrics) {
    this.clock = clock;
    this.store = store;
    this.dealers = dealers;
    this.watcherWriters = watcherWriters;
    this.backlogs = backlogs;
    this.pressure = pressure;
    this.metrics = metrics;
  }

  public int size() {
    return open.size();
  }

  public Stream<RoomRunner> all() {
    return open.values().stream();
  }

  public @Nullable RoomRunner find(String code) {
    return open.get(code);
  }

  public void run(String code, RoomRunner.Command command) {
    RoomRunner runner = find(code);
    if (runner != null) {
      runner.run(command);
    }
  }

  /** Completes once every room has run the command and written what it changed. */
  public CompletableFuture<?> runInAll(RoomRunner.Command command) {
    return CompletableFuture.allOf(
        all().map(runner -> runner.runAndStore(command)).toArray(CompletableFuture<?>[]::new));
  }

  public Map<String, Ownership> ofClubs() {
    return open.entrySet().stream()
        .filter(room -> room.getValue().ownership().club() != null)
        .collect(Collectors.toMap(Map.Entry::getKey, room -> room.getValue().ownership()));
  }

  public Stream<String> codesWhere(Predicate<Ownership> matches) {
    return open.entrySet().stream()
        .filter(room -> matches.test(room.getValue().ownership()))
        .map(Map.Entry::getKey);
  }

  /** Ends the room now, and hands its runner to {@code then}. False if there is no such room. */
  public boolean end(String code, Consumer<RoomRunner> then) {
    RoomRunner runner = find(code);
    if (runner != null) {
      runner.end(
          () -> {
            forget(code);
            then.accept(runner);
          });
    }
    return runner != null;
  }

  public String unusedCode(RandomGenerator random) {
    return Stream.generate(() -> RoomCode.draw(random))
        .filter(code -> !open.containsKey(code))
        .findFirst()
        .orElseThrow();
  }

  /** Completes once the room is on the disk, or is known not to be. */
  public CompletableFuture<?> add(
      String code, RoomLoad load, Function<Effects, Room> opener, RoomRunner.Command first) {
    var outbox = new Outbox(watcherWriters);
    BiConsumer<Boolean, Runnable> deals =
        (hasBots, deal) -> dealers.add(load.maker(), hasBots, deal);
    var runner =
        new RoomRunner(
            opener,
            self -> new RoomEffects(self, outbox, store, deals, load, metrics),
            clock.forRoom(code),
            new Mailbox(backlogs),
            outbox,
            load,
            this::wokeLate);
    open.put(code, runner);
    return runner.start(first);
  }

  public void makeRound(Duration idle) {
    open.forEach((code, runner) -> runner.makeRound(idle, () -> forget(code)));
  }

  /** Returns once every room has handed its latest steps to the store. */
  public void stop() {
    all().map(RoomRunner::stop).toList().forEach(CompletableFuture::join);
  }

  /** Forgets rooms that have stopped, and leaves them in the store. */
  public void clear() {
    all().forEach(RoomRunner::discard);
    open.clear();
  }

  /** Like {@link #stop} and {@link #clear}, for one room. Empty if it goes on. */
  public CompletableFuture<Optional<RoomRunner>> dropIfDeserted(String code) {
    RoomRunner runner = find(code);
    return runner == null
        ? CompletableFuture.completedFuture(Optional.empty())
        : runner
            .stopIfDeserted()
            .thenApply(stopped -> Optional.ofNullable(stopped ? open.remove(code) : null));
  }

  private void wokeLate(long ms) {
    pressure.roomWoke(ms);
    metrics.roomWoke(ms);
  }

  private void forget(String code) {
    store.forgetRoom(code);
    open.remove(code);
  }
}
