package fifteen.server.hub;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.limits.AddressBudgets;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.hub.limits.MemoryBudget;
import fifteen.server.hub.limits.Pressure;
import fifteen.server.hub.limits.RoomLoad;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.hub.rooms.RoomRunner;
import fifteen.server.hub.rooms.Rooms;
import fifteen.server.room.Effects;
import fifteen.server.room.Environment;
import fifteen.server.room.Room;
import fifteen.server.room.SavedRoom;
import fifteen.server.store.RoomStore;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All of a server's rooms and sockets. Only {@link #start} and {@link #close} may block. */
public final class Hub implements AutoCloseable {
  private interface Opener {
    Room open(String code, Environment environment, Effects effects);
  }

  private static final Logger LOG = LoggerFactory.getLogger(Hub.class);
  private static final Duration ROUND = Duration.ofSeconds(1);

  private final Limits limits;
  private final Clock clock;
  private final RoomStore store;
  private final Metrics metrics;
  private final RandomGenerator random;
  private final MemoryBudget memory;
  private final AddressBudgets budgets;
  private final Pressure pressure = new Pressure();
  private final FailedAttempts failedAttempts = new FailedAttempts();
  private final AddressLimit newRooms;
  private final Rooms rooms;
  private final Clients clients;
  private long lastRoundAt;

  /** Ghost rooms of one race are made from one copy of its record, and so share its scripts. */
  private final Cache<String, RaceRecord> ghostRecords =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(2L * Room.MAX_SCRIPTED_STEPS)
          .<String, RaceRecord>weigher(
              (id, record) ->
                  10_000
                      + record.players().stream().mapToInt(racer -> racer.steps().length()).sum())
          .build();

  /**
   * The hub has no thread, time or chance but those given here.
   *
   * @param watcherWriters write to crowds of watchers
   */
  public Hub(
      Limits limits,
      Clock clock,
      RandomGenerator random,
      Dealers dealers,
      Executor watcherWriters,
      RoomStore store,
      Metrics metrics) {
    this.limits = limits;
    this.clock = clock;
    this.store = store;
    this.metrics = metrics;
    this.random = random;
    memory = new MemoryBudget(limits);
    budgets = new AddressBudgets(limits, clock::now);
    newRooms = new AddressLimit(limits.roomsPerMinute(), "new rooms");
    rooms = new Rooms(clock, store, dealers, pressure.timed(watcherWriters), pressure, metrics);
    clients = new Clients(limits);
    metrics.gauge("fifteen.rooms", "Open rooms", rooms::size);
    metrics.gauge(
        "fifteen.rooms.bytes", "The memory that rooms are counted as holding", this::roomBytes);
    metrics.gauge("fifteen.sockets", "Open sockets", clients::size);
    metrics.gauge(
        "fifteen.overload.level",
        "0 while the server keeps up; from 7, new rooms are refused",
        pressure::level);
  }

  /** Opens the stored rooms, and begins the rounds that look after sockets and idle rooms. */
  public void start() {
    boolean missedResults = store.missedResults();
    store.rooms().forEach(saved -> Faults.logged(() -> reopen(saved, missedResults)));
    if (rooms.size() > 0) {
      LOG.info("Rooms taken up again: {}", rooms.size());
    }
    clock.every(ROUND, this::makeRound);
  }

  /** Says that sockets can connect, which starts the time that racers have to come back. */
  public void listening() {
    rooms.all().forEach(runner -> runner.run(Room::serverCameBack));
  }

  /** Makes a room, and gives its code once it is stored. */
  public CompletableFuture<String> createRoom(SettingsChange settings, Visitor visitor) {
    Setup.DEFAULT.with(settings); // refused before it counts against the address
    admitRoom(visitor);
    return open(
        visitor,
        (code, environment, effects) ->
            Room.create(code, settings, environment, effects, clock.now()));
  }

  /** The record is read only once the visitor is known to be allowed a room. */
  public CompletableFuture<String> createGhostRoom(
      String raceId, Supplier<RaceRecord> race, Visitor visitor) {
    admitRoom(visitor);
    RaceRecord record = ghostRecords.get(raceId, id -> race.get());
    return open(
        visitor,
        (code, environment, effects) ->
            Room.withGhosts(code, record, environment, effects, clock.now()));
  }

  public CompletableFuture<RoomView> view(String code, Visitor visitor) {
    failedAttempts.allowLookUp(visitor);
    RoomRunner runner = rooms.find(code);
    if (runner == null) {
      throw failedAttempts.unknownRoom(visitor);
    }
    return runner.ask(Room::view);
  }

  public CompletableFuture<Boolean> opensWithWatchKey(String code, String key) {
    RoomRunner runner = rooms.find(code);
    return runner == null
        ? CompletableFuture.completedFuture(false)
        : runner.ask(room -> room.opensWithWatchKey(key));
  }

  public CompletableFuture<Boolean> isBeingRaced(Board board) {
    return rooms
        .all()
        .map(runner -> runner.ask(room -> room.isRacing(board)))
        .reduce(
            CompletableFuture.completedFuture(false),
            (any, one) -> any.thenCombine(one, Boolean::logicalOr));
  }

  /** A refusal is a message on the opened socket, since a page cannot read a failed handshake. */
  public Client connect(Connection connection, String code, Visitor visitor) {
    // The phase is random, or a crowd that arrived together would be pinged together for ever.
    var heartbeat =
        new Heartbeat(connection, clock.now() + random.nextInt(Heartbeat.WATCHER_EVERY_MS));
    var client =
        new Client(
            connection,
            visitor,
            rooms.find(code),
            budgets.forSocket(visitor.address(), code),
            heartbeat,
            failedAttempts,
            metrics,
            clients::remove,
            clock);
    try {
      clients.add(client);
    } catch (Refusal refusal) {
      client.turnAway(refusal);
    }
    return client;
  }

  /** The memory that rooms are counted as holding. */
  public long roomBytes() {
    return memory.total();
  }

  public Pressure pressure() {
    return pressure;
  }

  /** Hands every room to the store as it stands, and tells the sockets to come back. */
  @Override
  public void close() {
    rooms.stop();
    clients.all().forEach(client -> client.close(CloseCode.SHUTDOWN));
  }

  /** Addresses are not stored, so a stored room is counted against itself alone. */
  private void reopen(SavedRoom saved, boolean missedResults) {
    var unused =
        add(
            saved.code(),
            saved.code(),
            (code, environment, effects) -> new Room(saved, environment, effects, clock.now()),
            (room, now) -> {
              if (missedResults) {
                room.abandonRace(now);
              }
            });
  }

  private void admitRoom(Visitor visitor) {
    requireSpace(visitor);
    newRooms.take(visitor.address());
  }

  private void requireSpace(Visitor visitor) {
    if (rooms.size() >= limits.rooms() || pressure.refusesRooms()) {
      throw new Refusal(
          ErrorCode.SERVER_FULL,
          "The server cannot take another room just now. Try again in a few minutes.");
    }
    memory.requireRoomFor(visitor.address());
  }

  private synchronized CompletableFuture<String> open(Visitor visitor, Opener opener) {
    requireSpace(visitor);
    String code = rooms.unusedCode(random);
    // With the limit on an address's rooms lifted, each room stands for an address of its own.
    return add(
            code, limits.roomsPerMinute() > 0 ? visitor.address() : code, opener, (room, now) -> {})
        .thenApply(stored -> code);
  }

  private CompletableFuture<?> add(
      String code, String maker, Opener opener, RoomRunner.Command first) {
    var load = new RoomLoad(maker, memory, budgets, pressure);
    var environment = new Environment(random, clock, store.secret(), load);
    return rooms.add(code, load, effects -> opener.open(code, environment, effects), first);
  }

  private void makeRound() {
    long now = clock.now();
    clients.all().forEach(client -> client.checkOn(now));
    rooms.makeRound(limits.roomIdle());
    pressure.review(Duration.ofMillis(Math.max(1, now - lastRoundAt)));
    lastRoundAt = now;
  }
}
