package fifteen.server.hub;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.hub.limits.Pressure;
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
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All of a server's rooms and sockets. Only {@link #start} and {@link #close} may block. */
public final class Hub implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Hub.class);
  private static final Duration ROUND = Duration.ofSeconds(1);

  private final Limits limits;
  private final Clock clock;
  private final RoomStore store;
  private final Metrics metrics;
  private final Environment environment;
  private final Pressure pressure = new Pressure();
  private final FailedAttempts failedAttempts = new FailedAttempts();
  private final AddressLimit newRooms;
  private final Rooms rooms;
  private final Clients clients;
  private long lastRoundAt;

  /**
   * The hub has no thread, time or chance but those given here.
   *
   * @param dealers deal boards and plan bots
   * @param watcherWriters write to crowds of watchers
   */
  public Hub(
      Limits limits,
      Clock clock,
      RandomGenerator random,
      Executor dealers,
      Executor watcherWriters,
      RoomStore store,
      Metrics metrics) {
    this.limits = limits;
    this.clock = clock;
    this.store = store;
    this.metrics = metrics;
    environment = new Environment(random, clock, store.secret(), pressure);
    newRooms = new AddressLimit(limits.roomsPerMinute(), "new rooms");
    rooms = new Rooms(clock, store, dealers, pressure.timed(watcherWriters), pressure, metrics);
    clients = new Clients(limits);
    metrics.gauge("fifteen.rooms", "Open rooms", rooms::size);
    metrics.gauge("fifteen.sockets", "Open sockets", clients::size);
    metrics.gauge(
        "fifteen.overload.level",
        "0 while the server keeps up; from 7, new rooms are refused",
        pressure::level);
  }

  /** Opens the stored rooms, and begins the rounds that look after sockets and idle rooms. */
  public void start() {
    store.rooms().forEach(saved -> Faults.logged(() -> reopen(saved)));
    if (rooms.size() > 0) {
      LOG.info("Rooms taken up again: {}", rooms.size());
    }
    clock.every(ROUND, this::makeRound);
  }

  /** Makes a room, and gives its code once it is stored. */
  public CompletableFuture<String> createRoom(SettingsChange settings, Visitor visitor) {
    Setup.DEFAULT.with(settings); // refused before it counts against the address
    admitRoom(visitor);
    return open((code, effects) -> Room.create(code, settings, environment, effects));
  }

  /** The record is read only once the visitor is known to be allowed a room. */
  public CompletableFuture<String> createGhostRoom(Supplier<RaceRecord> race, Visitor visitor) {
    admitRoom(visitor);
    RaceRecord record = race.get();
    return open((code, effects) -> Room.withGhosts(code, record, environment, effects));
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

  public Client connect(Connection connection, String code, Visitor visitor) {
    var client =
        new Client(connection, visitor, rooms.find(code), clients, failedAttempts, clock, metrics);
    // The phase is random, or a crowd that arrived together would be pinged together for ever.
    client.open(clock.now() + environment.random().nextInt(Client.PING_EVERY_MS));
    return client;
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

  private void reopen(SavedRoom saved) {
    var unused =
        rooms.add(saved.code(), effects -> new Room(saved, environment, effects, clock.now()));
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

  private synchronized CompletableFuture<String> open(BiFunction<String, Effects, Room> opener) {
    requireSpace();
    String code = rooms.unusedCode(environment.random());
    return rooms.add(code, effects -> opener.apply(code, effects)).thenApply(stored -> code);
  }

  private void makeRound() {
    long now = clock.now();
    clients.all().forEach(client -> client.checkOn(now));
    rooms.lapseIdleFor(limits.roomIdle());
    pressure.review(Duration.ofMillis(Math.max(1, now - lastRoundAt)));
    lastRoundAt = now;
  }
}
