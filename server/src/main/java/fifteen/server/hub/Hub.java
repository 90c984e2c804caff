package fifteen.server.hub;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.limits.AddressBudgets;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.hub.limits.MemoryBudget;
import fifteen.server.hub.limits.Pressure;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.hub.rooms.RoomRunner;
import fifteen.server.hub.rooms.Rooms;
import fifteen.server.room.Ownership;
import fifteen.server.room.Room;
import fifteen.server.room.Secrets;
import fifteen.server.store.RoomStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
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
  private final RandomGenerator random;
  private final MemoryBudget memory;
  private final AddressBudgets budgets;
  private final Pressure pressure = new Pressure();
  private final FailedAttempts failedAttempts = new FailedAttempts();
  private final RoomOpener opener;
  private final Rooms rooms;
  private final Clients clients;
  private long lastRoundAt;

  /**
   * The hub has no thread, time or chance but those given here.
   *
   * @param watcherWriters write to crowds of watchers
   * @param backlogs run the commands of a room that has fallen behind
   */
  public Hub(
      Limits limits,
      Clock clock,
      RandomGenerator random,
      Dealers dealers,
      Executor watcherWriters,
      Executor backlogs,
      RoomStore store,
      Metrics metrics) {
    this.limits = limits;
    this.clock = clock;
    this.store = store;
    this.metrics = metrics;
    this.random = random;
    memory = new MemoryBudget(limits);
    budgets = new AddressBudgets(limits, clock::now);

    rooms =
        new Rooms(
            clock, store, dealers, pressure.timed(watcherWriters), backlogs, pressure, metrics);
    opener =
        new RoomOpener(limits, rooms, memory, budgets, pressure, clock, random, store.secret());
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
    store.rooms().forEach(saved -> Faults.logged(() -> opener.reopen(saved, missedResults)));
    if (rooms.size() > 0) {
      LOG.info("Rooms taken up again: {}", rooms.size());
    }
    clock.every(ROUND, this::makeRound);
  }

  /** Says that sockets can connect, which starts the time that racers have to come back. */
  public void listening() {
    rooms.all().forEach(runner -> runner.run(Room::serverCameBack));
  }

  /**
   * Makes a room, and gives its code once it is stored. It is the visitor's if they are a person.
   */
  public CompletableFuture<String> createRoom(SettingsChange settings, Visitor visitor) {
    return opener.create(settings, visitor);
  }

  /** The record is read only once the visitor is known to be allowed a room. */
  public CompletableFuture<String> createGhostRoom(
      String raceId, Supplier<RaceRecord> race, Visitor visitor) {
    return opener.createWithGhosts(raceId, race, visitor);
  }

  /** Gives the code of a club's room, or of a member's daily room. It is made if there is none. */
  public CompletableFuture<String> openClubRoom(Ownership ownership, Setup setup, Visitor visitor) {
    return opener.openForClub(ownership, setup, visitor);
  }

  /** Clubs' rooms and their members' daily rooms, by code. */
  public Map<String, Ownership> clubRooms() {
    return rooms.ofClubs();
  }

  public Optional<String> clubRoom(String clubId) {
    return rooms.codesWhere(room -> room.isOf(clubId) && room.daily() == null).findFirst();
  }

  /** Brings the club's room up to date with the club's name, roles and blocks. */
  public void updateClub(Ownership ownership) {
    rooms.codesWhere(ownership::isSameRoomAs).forEach(code -> adopt(code, ownership));
  }

  /** Makes a room the club's. */
  public void adopt(String code, Ownership ownership) {
    rooms.run(code, (room, now) -> room.setOwnership(ownership, now));
  }

  public void closeClub(String clubId) {
    rooms.codesWhere(room -> room.isOf(clubId)).toList().forEach(this::closeRoom);
  }

  /** Ends a room and closes its sockets. False if there is no such room. */
  public boolean closeRoom(String code) {
    return rooms.end(
        code,
        runner ->
            clients.all().stream()
                .filter(client -> client.isAt(runner))
                .forEach(client -> client.close(CloseCode.ROOM_ENDED)));
  }

  /** Takes the person's seats, lines and name out of every room. Completes once that is stored. */
  public CompletableFuture<?> forget(String person) {
    return rooms.runInAll((room, now) -> room.forget(person, now));
  }

  /** For after records have lost a name. See {@link Secrets#ghostKey}. */
  public CompletableFuture<?> forgetGhosts(Set<String> ghostKeys) {
    opener.forgetRecords();
    return rooms.runInAll((room, now) -> room.forgetGhosts(ghostKeys, now));
  }

  public CompletableFuture<List<RoomView>> allRooms() {
    var views = rooms.all().map(runner -> runner.ask(Room::view)).toList();
    return CompletableFuture.allOf(views.toArray(CompletableFuture<?>[]::new))
        .thenApply(done -> views.stream().map(CompletableFuture::join).toList());
  }

  /** For the server's own use: it counts against no limit on guessing. */
  public CompletableFuture<Optional<RoomView>> viewOf(String code) {
    RoomRunner runner = rooms.find(code);
    return runner == null
        ? CompletableFuture.completedFuture(Optional.empty())
        : runner.ask(Room::view).thenApply(Optional::of);
  }

  public CompletableFuture<RoomView> view(String code, Visitor visitor) {
    failedAttempts.allowLookUp(visitor);
    RoomRunner runner = rooms.find(code);
    if (runner == null) {
      throw failedAttempts.unknownRoom(visitor, code);
    }
    return runner.ask(Room::view);
  }

  public CompletableFuture<Optional<String>> watchKeyOf(String code) {
    RoomRunner runner = rooms.find(code);
    return runner == null
        ? CompletableFuture.completedFuture(Optional.empty())
        : runner.ask(Room::watchKey).thenApply(Optional::of);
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
            code,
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

  private void makeRound() {
    long now = clock.now();
    clients.all().forEach(client -> client.checkOn(now));
    rooms.makeRound(limits.roomIdle());
    pressure.review(Duration.ofMillis(Math.max(1, now - lastRoundAt)));
    lastRoundAt = now;
  }
}
