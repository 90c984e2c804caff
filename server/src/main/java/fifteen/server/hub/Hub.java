package fifteen.server.hub;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import fifteen.server.hub.delivery.Connection;
import fifteen.server.hub.limits.AddressBudgets;
import fifteen.server.hub.limits.FailedAttempts;
import fifteen.server.hub.limits.Guesses;
import fifteen.server.hub.limits.MemoryBudget;
import fifteen.server.hub.limits.Pressure;
import fifteen.server.hub.rooms.Dealers;
import fifteen.server.hub.rooms.RoomRunner;
import fifteen.server.hub.rooms.Rooms;
import fifteen.server.room.Ownership;
import fifteen.server.room.Room;
import fifteen.server.room.SavedRoom;
import fifteen.server.room.Secrets;
import fifteen.server.store.RoomStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All of a server's rooms and sockets. Only opening and stopping rooms may block. */
public final class Hub implements AutoCloseable {
  public record Load(int rooms, int sockets, int overloadLevel) {
    public static final Load NONE = new Load(0, 0, 0);

    public Load plus(Load other) {
      return new Load(
          rooms + other.rooms,
          sockets + other.sockets,
          Math.max(overloadLevel, other.overloadLevel));
    }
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
  private final Guesses guesses = new Guesses();
  private final FailedAttempts failedAttempts = new FailedAttempts(guesses);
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
    opener = new RoomOpener(limits, rooms, memory, budgets, pressure, clock, random, store);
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
    // Addresses are not stored, so a stored room is counted against itself alone.
    store
        .rooms()
        .forEach(saved -> Faults.logged(() -> opener.reopen(saved, saved.code(), missedResults)));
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
    rooms.codesWhere(ownership::isSameRoomAs).forEach(code -> setOwnership(code, ownership));
  }

  /** Makes a room the club's. */
  public void adopt(String code, Ownership ownership) {
    if (store.assign(code, ownership)) {
      setOwnership(code, ownership);
    }
  }

  public void closeClub(String clubId) {
    rooms.codesWhere(room -> room.isOf(clubId)).toList().forEach(this::closeRoom);
  }

  /** Ends a room and closes its sockets. False if there is no such room. */
  public boolean closeRoom(String code) {
    return rooms.end(
        code, runner -> clientsAt(runner).forEach(client -> client.close(CloseCode.ROOM_ENDED)));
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

  public boolean runs(String code) {
    return rooms.find(code) != null;
  }

  /** The room's answer, in its turn, or none if it is not here. */
  public <T> CompletableFuture<List<T>> ask(String code, Function<Room, T> question) {
    return Futures.all(
        Stream.ofNullable(rooms.find(code)).map(runner -> runner.ask(question)).toList());
  }

  public <T> CompletableFuture<List<T>> askAll(Function<Room, T> question) {
    return Futures.all(rooms.all().map(runner -> runner.ask(question)).toList());
  }

  /** Opens a room that another node ran, unless {@code check} throws. No drop comes in between. */
  public void takeOver(SavedRoom saved, String maker, Runnable check) {
    synchronized (opener) {
      check.run();
      opener.reopen(saved, maker, false);
    }
    rooms.run(saved.code(), Room::serverCameBack);
  }

  /** Leaves every room to another node, as it stands. */
  public void dropRooms(Reason why) {
    synchronized (opener) {
      rooms.stop();
      rooms.clear();
    }
    clients.all().forEach(client -> client.sendAway(why));
  }

  /** Leaves a lobby that nobody is in to another node, and gives who pays for it. Else nothing. */
  public CompletableFuture<List<String>> dropIfDeserted(String code) {
    return rooms
        .dropIfDeserted(code)
        .thenApply(
            dropped -> {
              dropped.stream()
                  .flatMap(this::clientsAt)
                  .forEach(client -> client.sendAway(Reason.ROOM_MOVING));
              return dropped.stream().map(runner -> runner.load().maker()).toList();
            });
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

  /** Like {@link #connect}, for a room that may exist even if it is not here. */
  public Client connectOr(Reason ifNotHere, Connection connection, String code, Visitor visitor) {
    Client client = connect(connection, code, visitor);
    if (!client.isAt(rooms.find(code))) {
      client.sendAway(ifNotHere);
    }
    return client;
  }

  /** Tells a new socket why it must come back later. */
  public Client sendAway(Reason why, Connection connection, String code, Visitor visitor) {
    Client client = connect(connection, code, visitor);
    client.sendAway(why);
    return client;
  }

  /** The memory that rooms are counted as holding. */
  public long roomBytes() {
    return memory.total();
  }

  public Load load() {
    return new Load(rooms.size(), clients.size(), pressure.level());
  }

  public Guesses guesses() {
    return guesses;
  }

  public FailedAttempts failedAttempts() {
    return failedAttempts;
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

  private void setOwnership(String code, Ownership ownership) {
    rooms.run(code, (room, now) -> room.setOwnership(ownership, now));
  }

  private Stream<Client> clientsAt(RoomRunner runner) {
    return clients.all().stream().filter(client -> client.isAt(runner));
  }

  private void makeRound() {
    long now = clock.now();
    clients.all().forEach(client -> client.checkOn(now));
    rooms.makeRound(limits.roomIdle());
    pressure.review(Duration.ofMillis(Math.max(1, now - lastRoundAt)));
    lastRoundAt = now;
  }
}
