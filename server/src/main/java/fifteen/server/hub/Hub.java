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
import fifteen.server.room.Effects;
import fifteen.server.room.Room;
import fifteen.server.room.SavedRoom;
import fifteen.server.room.Surroundings;
import fifteen.server.store.Store;
import fifteen.server.store.StoredRace;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All of a server's rooms and sockets. Its public methods may wait, but for {@link #connect}. */
public final class Hub implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Hub.class);
  private static final Duration ROUND = Duration.ofSeconds(1);

  private final Limits limits;
  private final Services services;
  private final Surroundings surroundings;
  private final Rooms rooms;
  private final Clients clients;
  private final AddressLimit newRooms;
  private long lastRoundAt;

  public Hub(Limits limits, Store store, Metrics metrics) {
    this.limits = limits;
    services = Services.start(store, metrics);
    surroundings =
        new Surroundings(new SecureRandom(), InstantSource.system(), store.secret(), pressure());
    rooms = new Rooms(limits.roomIdle(), services);
    clients = new Clients(limits);
    newRooms = new AddressLimit(limits.roomsPerMinute(), "new rooms");
    metrics.gauge("fifteen.rooms", "Open rooms", rooms::size);
    metrics.gauge("fifteen.sockets", "Open sockets", clients::size);
    metrics.gauge(
        "fifteen.overload.level",
        "0 while the server keeps up; from 7, new rooms are refused",
        pressure()::level);
  }

  /** Takes up the stored rooms, and begins the rounds that look after sockets and idle rooms. */
  public void start() {
    services.store().rooms().forEach(saved -> Threads.logFaults(() -> takeUp(saved)));
    if (rooms.size() > 0) {
      LOG.info("Rooms taken up again: {}", rooms.size());
    }
    services.clock().every(ROUND, this::makeRound);
  }

  /** Deletes old races now, and every hour from now on. */
  public void keepRacesFor(Duration age) {
    services
        .clock()
        .every(
            Duration.ofHours(1),
            () -> {
              var unused = services.store().forgetRacesOlderThan(age);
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
    services.guesses().allowLookUp(visitor);
    RoomRunner runner = rooms.find(code);
    if (runner == null) {
      throw services.guesses().unknownRoom(visitor);
    }
    return runner.ask(Room::view).join();
  }

  public boolean opensWithWatchKey(String code, String key) {
    RoomRunner runner = rooms.find(code);
    return runner != null && runner.ask(room -> room.opensWithWatchKey(key)).join();
  }

  public boolean isBeingRaced(Board board) {
    return rooms.all().anyMatch(runner -> runner.ask(room -> room.isRacing(board)).join());
  }

  public Client connect(Connection wire, String code, Visitor visitor) {
    var client = new Client(wire, code, visitor, rooms, clients, services);
    clients.add(client);
    return client;
  }

  public Pressure pressure() {
    return services.pressure();
  }

  /** Hands every room to the store as it stands, and tells the sockets to come back. */
  @Override
  public void close() {
    rooms.all().map(RoomRunner::stop).toList().forEach(CompletableFuture::join);
    clients.forEach(client -> client.close(CloseCode.SHUTDOWN));
    services.close();
  }

  long now() {
    return services.now();
  }

  private void takeUp(SavedRoom saved) {
    var unused = rooms.add(saved.code(), effects -> new Room(saved, surroundings, effects, now()));
  }

  private void admitRoom(Visitor visitor) {
    requireSpace();
    newRooms.take(visitor.address());
  }

  private void requireSpace() {
    if (rooms.size() >= limits.rooms() || pressure().refusesRooms()) {
      throw new Refusal(
          ErrorCode.SERVER_FULL,
          "The server cannot take another room just now. Try again in a few minutes.");
    }
  }

  private String open(BiFunction<String, Effects, Room> opener) {
    String code;
    CompletableFuture<?> stored;
    synchronized (this) {
      requireSpace();
      code = rooms.unusedCode(surroundings.random());
      stored = rooms.add(code, effects -> opener.apply(code, effects));
    }
    stored.join();
    return code;
  }

  private void makeRound() {
    long now = now();
    clients.forEach(client -> client.checkOn(now));
    rooms.lapseIdle();
    pressure().review(Duration.ofMillis(Math.max(1, now - lastRoundAt)));
    pressure().stepsCounted(rooms.all().mapToLong(RoomRunner::census).sum());
    lastRoundAt = now;
  }
}
